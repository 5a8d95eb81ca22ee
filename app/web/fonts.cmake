# Cuts the fonts down to what the page is likely to show. The browser's own fonts draw any other character.
include(${PROJECT_SOURCE_DIR}/third_party/cross/font_subset.cmake)
set(fonts ${CMAKE_CURRENT_BINARY_DIR}/fonts)
file(MAKE_DIRECTORY ${fonts})

# Latin, Greek, punctuation, subscripts and superscripts, arrows and operators.
set(usual 20-17f,370-3ff,2000-209f,2190-2195,21d2,21d4,21e5,2200-22ff,2318,2713)
font_subset(${fonts}/regular.otf opentype/inter/Inter-Regular.otf ${usual})
font_subset(${fonts}/bold.otf opentype/inter/Inter-SemiBold.otf ${usual})
font_subset(${fonts}/symbols.ttf truetype/dejavu/DejaVuSans.ttf
  302,1d40,2016,2070-209f,20d7,2102,211d,2124,2190-2195,21a6,21d2,21d4,21e5,2200-2265,2282-22a5,22c5,25b3,25cb,27c2,27e8,27e9)
font_subset(${fonts}/mono.ttf truetype/dejavu/DejaVuSansMono.ttf 20-7e)
set(font_files ${fonts}/regular.otf ${fonts}/bold.otf ${fonts}/symbols.ttf ${fonts}/mono.ttf)

# Kana, and the kanji of the translations. It is fetched apart from the program.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/text/ja/*.po ${PROJECT_SOURCE_DIR}/app/lessons/*.po)
set(font_depends ${CMAKE_CURRENT_BINARY_DIR}/japanese.txt)
add_custom_command(OUTPUT ${font_depends} DEPENDS ${translations} COMMAND cat ${translations} | tr -d "\\000-\\177" > ${font_depends} VERBATIM)
set(japanese_font ${CMAKE_CURRENT_BINARY_DIR}/japanese.otf)
font_subset(${japanese_font} opentype/noto/NotoSansCJK-Regular.ttc 3000-30ff,ff01-ff5e,65e5,672c,8a9e --face-index=0 --text-file=${font_depends})
