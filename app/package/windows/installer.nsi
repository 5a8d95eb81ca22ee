; Installs for one user, with no administrator. The script beside this runs it in build/windows.
Target amd64-unicode
Name Plumbline
OutFile plumbline-${VERSION}-setup.exe
InstallDir $LOCALAPPDATA\Programs\Plumbline
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Plumbline ${VERSION}"
VIProductVersion ${VERSION}.0
VIAddVersionKey ProductName Plumbline
VIAddVersionKey FileDescription "Plumbline's installer"
VIAddVersionKey FileVersion ${VERSION}
VIAddVersionKey LegalCopyright ""

!include LogicLib.nsh
!include MUI2.nsh
!include WordFunc.nsh

!define CLASSES Software\Classes
!define UNINSTALL Software\Microsoft\Windows\CurrentVersion\Uninstall\Plumbline
InstallDirRegKey HKCU ${UNINSTALL} InstallLocation

!define MUI_ICON plumbline.ico
!define MUI_UNICON plumbline.ico
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION StartPlumbline
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese

; The Japanese is model-written.
!macro Phrase name english japanese
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_JAPANESE} "${japanese}"
!macroend
!insertmacro Phrase Scene "Plumbline scene" "Plumbline シーン"
!insertmacro Phrase Trace "Plumbline trace" "Plumbline トレース"
!insertmacro Phrase Mesh "3D model" "3D モデル"
!insertmacro Phrase FileTypes "Open scenes and traces" "シーンとトレースを関連付ける"
!insertmacro Phrase Command "The plumbline command" "plumbline コマンド"
!insertmacro Phrase IsRunning "Plumbline is running. Close it, and try again." \
  "Plumbline が実行中です。終了してから、もう一度お試しください。"
!insertmacro Phrase LongPath "Your PATH is too long to change safely. Add $INSTDIR to it yourself." \
  "PATH が長すぎるため、安全に変更できません。$INSTDIR を PATH に追加してください。"

; Windows lets nothing write to a program that is running.
!macro RequireClosed
  ${DoWhile} ${FileExists} $INSTDIR\plumbline.exe
    ClearErrors
    FileOpen $0 $INSTDIR\plumbline.exe a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(IsRunning) /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"  ; SHCNE_ASSOCCHANGED
!macroend

!macro AnnouncePath
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 STR:Environment /TIMEOUT=1000
!macroend

!macro AddFileType type description
  WriteRegStr HKCU ${CLASSES}\${type} "" ${description}
  WriteRegStr HKCU ${CLASSES}\${type}\DefaultIcon "" $INSTDIR\plumbline.exe,0
  WriteRegStr HKCU ${CLASSES}\${type}\shell\open\command "" '"$INSTDIR\plumbline-window.exe" "%1"'
!macroend

; A mesh keeps the program that opens it, and gains an entry under Open with.
!macro ForEachExtension action
  !insertmacro ${action} .plumb Plumbline.Scene
  !insertmacro ${action} .plumbtrace Plumbline.Trace
  !insertmacro ${action} .obj Plumbline.Mesh
  !insertmacro ${action} .stl Plumbline.Mesh
  !insertmacro ${action} .ply Plumbline.Mesh
  !insertmacro ${action} .gltf Plumbline.Mesh
  !insertmacro ${action} .glb Plumbline.Mesh
!macroend

!macro AddExtension extension type
  WriteRegStr HKCU ${CLASSES}\${extension}\OpenWithProgids ${type} ""
  !if ${type} != Plumbline.Mesh
    WriteRegStr HKCU ${CLASSES}\${extension} "" ${type}
  !endif
!macroend

!macro RemoveExtension extension type
  DeleteRegValue HKCU ${CLASSES}\${extension}\OpenWithProgids ${type}
  DeleteRegKey /ifempty HKCU ${CLASSES}\${extension}\OpenWithProgids
  ReadRegStr $0 HKCU ${CLASSES}\${extension} ""
  ${If} $0 == ${type}
    DeleteRegValue HKCU ${CLASSES}\${extension} ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU ${CLASSES}\${extension}
!macroend

; Puts the user's PATH in $0, and in $1 the same between semicolons and without this folder. $2 is 0 unless it might not
; fit in one of NSIS's strings with this folder added, since writing it back would then lose some of it.
!macro ReadPath
  ClearErrors
  ReadRegStr $0 HKCU Environment Path
  StrLen $2 ";$0;$INSTDIR;"
  IntOp $2 $2 + 1
  IntOp $2 $2 / ${NSIS_MAX_STRLEN}
  ; One that is too long to read fails as if there were none, so look for its name.
  ${If} ${Errors}
    StrCpy $3 0
    ${Do}
      EnumRegValue $1 HKCU Environment $3
      IntOp $3 $3 + 1
      ${IfThen} $1 == Path ${|} StrCpy $2 1 ${|}
    ${LoopUntil} $1 == ""
  ${EndIf}
  ${WordReplace} ";$0;" ";$INSTDIR;" ";" + $1
!macroend

Section Plumbline
  SectionIn RO
  !insertmacro RequireClosed
  ; An earlier version may have had other files.
  ${If} ${FileExists} $INSTDIR\uninstall.exe
  ${AndIf} ${FileExists} $INSTDIR\plumbline.exe
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath $INSTDIR
  File /r Plumbline\*
  File plumbline-window.exe
  WriteUninstaller $INSTDIR\uninstall.exe
  SetOutPath $DOCUMENTS  ; The shortcut starts there, and so does Save.
  CreateShortcut $SMPROGRAMS\Plumbline.lnk $INSTDIR\plumbline-window.exe

  WriteRegStr HKCU ${UNINSTALL} DisplayName Plumbline
  WriteRegStr HKCU ${UNINSTALL} DisplayVersion ${VERSION}
  WriteRegStr HKCU ${UNINSTALL} DisplayIcon $INSTDIR\plumbline.exe
  WriteRegStr HKCU ${UNINSTALL} InstallLocation $INSTDIR
  WriteRegStr HKCU ${UNINSTALL} UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU ${UNINSTALL} QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU ${UNINSTALL} NoModify 1
  WriteRegDWORD HKCU ${UNINSTALL} NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU ${UNINSTALL} EstimatedSize $0
SectionEnd

Section $(FileTypes)
  !insertmacro AddFileType Plumbline.Scene $(Scene)
  !insertmacro AddFileType Plumbline.Trace $(Trace)
  !insertmacro AddFileType Plumbline.Mesh $(Mesh)
  !insertmacro ForEachExtension AddExtension
  !insertmacro AnnounceFileTypes
SectionEnd

Section $(Command)
  !insertmacro ReadPath
  ${If} $2 != 0
    MessageBox MB_OK|MB_ICONINFORMATION $(LongPath) /SD IDOK
    Return
  ${EndIf}
  ${If} $0 == ""
    WriteRegExpandStr HKCU Environment Path $INSTDIR
  ${ElseIf} $1 == ";$0;"
    WriteRegExpandStr HKCU Environment Path "$0;$INSTDIR"
  ${EndIf}
  !insertmacro AnnouncePath
SectionEnd

Function StartPlumbline
  SetOutPath $DOCUMENTS
  Exec '"$INSTDIR\plumbline-window.exe"'
FunctionEnd

; Settings, progress and unsaved work stay in AppData.
Section Uninstall
  !insertmacro RequireClosed
  Delete $SMPROGRAMS\Plumbline.lnk
  !insertmacro ForEachExtension RemoveExtension
  DeleteRegKey HKCU ${CLASSES}\Plumbline.Scene
  DeleteRegKey HKCU ${CLASSES}\Plumbline.Trace
  DeleteRegKey HKCU ${CLASSES}\Plumbline.Mesh
  !insertmacro AnnounceFileTypes

  !insertmacro ReadPath
  ${If} $2 == 0
  ${AndIf} $1 != ";$0;"
    StrCpy $1 $1 -1 1
    WriteRegExpandStr HKCU Environment Path $1
    !insertmacro AnnouncePath
  ${EndIf}

  !include installed.nsh
  Delete $INSTDIR\plumbline-window.exe
  Delete $INSTDIR\uninstall.exe
  RMDir $INSTDIR
  DeleteRegKey HKCU ${UNINSTALL}
SectionEnd
