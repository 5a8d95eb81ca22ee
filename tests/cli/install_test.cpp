#include <gmock/gmock.h>

#include <cstdlib>

#include "support/manual.h"
#include "support/program.h"

// What is installed and packaged, and other projects' use of it.

namespace plumb::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Install : public ProgramTest {
 protected:
  /// Into `prefix`, by way of another folder, since nothing may remember where it was put.
  void install() const {
    const Finished done =
        run("cmake --install '" BUILD_FOLDER "' --prefix \"$PWD/first\" && mv first prefix");
    ASSERT_EQ(done.status, 0) << done.err;
  }

  /// Builds the manual's program with that of its two CMake files, and with flags that would ruin the error
  /// bounds if they reached the library.
  void expect_the_example_to_work(const std::string& cmake_file) const {
    const std::string program = fenced_blocks("docs/library.md", "cpp").at(0);
    write(folder / "CMakeLists.txt", cmake_file +
                                         "add_executable(probed game.c)\nenable_language(C)\n"
                                         "target_link_libraries(probed PRIVATE plumbline::probe)\n"
                                         "add_library(plugin SHARED main.cpp)\n"
                                         "target_link_libraries(plugin PRIVATE plumbline::geometry)\n");
    write(folder / "main.cpp", program);
    write(folder / "game.c", fenced_blocks("docs/probe.md", "c").at(0));
    const Finished built =
        run("export CCACHE_BASEDIR=$PWD; cmake -G Ninja -B out -DCMAKE_PREFIX_PATH=$PWD/prefix "
            "-DCMAKE_CXX_FLAGS=-ffast-math && ninja -C out");
    ASSERT_EQ(built.status, 0) << built.out << built.err;
    std::string expected;
    for (const std::string& line : matches(program, "; +// (.*)")) expected += line + "\n";
    EXPECT_EQ(run("out/game").out, expected);
    EXPECT_THAT(run("out/probed && plumbline check trace.plumbtrace").out, HasSubstr("2 passed, 0 failed"));
    EXPECT_EQ(run("cat out/build.ninja out/CMakeCache.txt | grep -ciE 'sdl2|imgui|glad|freetype|libfmt'").out,
              "0\n");
  }

  [[nodiscard]] std::string bash_completes(const std::string& line) const {
    write(folder / "complete", R"(source prefix/share/bash-completion/completions/plumbline
      COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDBREAKS=' :'
      _plumbline plumbline "${1##*[ :]}"; echo -n "${COMPREPLY[*]}")");
    return run("bash complete '" + line + "'").out;
  }

  [[nodiscard]] std::string fish_completes(const std::string& line) const {
    return run("HOME=$PWD fish -c 'source prefix/share/fish/vendor_completions.d/plumbline.fish; complete -C "
               "\"" +
               line + "\"' | cut -f 1 | xargs echo -n")
        .out;
  }
};

TEST_F(Install, TheProgramNeedsNothingFromTheCheckout) {
  install();
  EXPECT_THAT(run("prefix/bin/plumbline eval lesson:point-plane").out, HasSubstr("12√11/11"));
  EXPECT_EQ(run("prefix/bin/plumbline render lesson:terrain --lang ja -o a.png").status, 0);
  // A conda environment, whose libraries the program names, may be inside the checkout. The manual names
  // ~/plumbline/src, which is not the path of a checkout in /plumbline.
  const Finished named = run("LC_ALL=C grep -rlP '(?<!~)\\Q" SOURCE_FOLDER "\\E/(app|src|shaders)' prefix");
  EXPECT_EQ(named.status, 1) << named.err;
  EXPECT_EQ(named.out, "");
  EXPECT_EQ(run("ls prefix/include/plumbline").out,
            "cases.h\ngeometry.h\nprobe.h\nquaternion.h\nresult.h\ntransforms.h\n");
  EXPECT_THAT(run("gdb -nx -batch -x prefix/share/plumbline/plumbline-gdb.py -ex 'help plumb'").out,
              HasSubstr("plumb "));
  EXPECT_EQ(run("PYTHONPATH=prefix/share/plumbline/python /usr/bin/python3 -c 'import plumbline; "
                "plumbline.frame()' "
                "&& ls prefix/share/plumbline/Plumbline.cs trace.plumbtrace")
                .status,
            0);
}

TEST_F(Install, TheDesktopKnowsItsIconAndItsFiles) {
  install();
  const Finished entry = run("desktop-file-validate prefix/share/applications/plumbline.desktop");
  EXPECT_EQ(entry.out + entry.err, "");
  EXPECT_EQ(run("rsvg-convert prefix/share/icons/hicolor/scalable/apps/plumbline.svg -o icon.png").status, 0);
  ASSERT_EQ(run("update-mime-database prefix/share/mime").status, 0);
  EXPECT_THAT(read(folder / "prefix/share/mime/globs2"),
              testing::AllOf(HasSubstr("text/x-plumbline-scene:*.plumb\n"),
                             HasSubstr("text/x-plumbline-trace:*.plumbtrace\n")));
}

TEST_F(Install, TheManPageHasEveryCommandAndOption) {
  install();
  const Finished page = run("zcat prefix/share/man/man1/plumbline.1.gz | groff -man -ww -Tascii -P-cbou");
  EXPECT_EQ(page.err, "");
  std::vector<std::string> commands = matches(run("plumbline --help").out, "\n  ([a-z]+)  ");
  EXPECT_GE(commands.size(), 10);
  commands.emplace_back();
  for (const std::string& command : commands) {
    EXPECT_THAT(page.out, HasSubstr("\n       " + command));
    for (const std::string& option : matches(run("plumbline " + command + " --help").out, "(--[a-z-]+)"))
      EXPECT_THAT(page.out, HasSubstr(option)) << command;
  }
}

TEST_F(Install, ShellsCompleteCommandsOptionsLessonsAndFiles) {
  install();
  write(folder / "ramp.plumb", "");
  write(folder / "work.c", "");
  EXPECT_EQ(bash_completes("plumbline wor"), "worksheet");
  EXPECT_EQ(bash_completes("plumbline --theme=d"), "dark");
  for (const auto& [line, completion] : std::initializer_list<std::pair<std::string, std::string>>{
           {"plumbline works", "worksheet"},
           {"plumbline --the", "--theme"},
           {"plumbline --theme d", "dark"},
           {"plumbline eval ramp.plumb --js", "--json"},
           {"plumbline --lang ja check ram", "ramp.plumb"},
           {"plumbline worksheet tunn", "tunnelling"},
           {"plumbline hunt yaw --up y", "y"},
           {"plumbline hunt dot-p", "dot-product"}}) {
    EXPECT_EQ(bash_completes(line), completion) << line;
    EXPECT_EQ(fish_completes(line), completion) << line;
  }
  EXPECT_EQ(bash_completes("plumbline render lesson:two"), "two-planes two-lines");
  EXPECT_EQ(fish_completes("plumbline render lesson:two"), "lesson:two-lines lesson:two-planes");
}

TEST_F(Install, ThePackageNamesWhatItNeeds) {
  if (std::getenv("CONDA_PREFIX") != nullptr) GTEST_SKIP() << "a .deb is made from Debian's libraries";
  const Finished made = run("cpack --config '" BUILD_FOLDER "/CPackConfig.cmake' -B .");
  ASSERT_EQ(made.status, 0) << made.out << made.err;
  const std::string needs = run("dpkg-deb --field plumbline_*.deb Depends").out;
  for (const char* package : {"libsdl2-2.0-0", "libgmp10", "libfreetype6", "libegl1", "fonts-inter"})
    EXPECT_THAT(needs, HasSubstr(package));
  const std::string notices =
      run("dpkg-deb --fsys-tarfile plumbline_*.deb | tar -xO ./usr/share/doc/plumbline/notices.txt").out;
  for (const char* holder : {"Omar Cornut", "Nayuki", "Niels Lohmann", "Syoyo Fujita", "G-Truc",
                             "Victor Zverovich", "Henry Schreiner", "Nemanja Trifunovic", "David Herberth"})
    EXPECT_NE(notices.find(holder), std::string::npos) << holder;
  EXPECT_EQ(run("dpkg-deb -x plumbline_*.deb root && root/usr/bin/plumbline check lesson:vectors").status, 0);
  EXPECT_TRUE(fs::exists(folder / "root/usr/include/plumbline/probe.h"));
  EXPECT_EQ(run("diff -r '" BUILD_FOLDER "/manual' root/usr/share/doc/plumbline/manual").status, 0);
}

TEST_F(Install, AnotherProjectFindsThePackage) {
  install();
  expect_the_example_to_work(fenced_blocks("docs/library.md", "cmake").at(0));
}

TEST_F(Install, AnotherProjectFetchesTheRepository) {
  const Finished made =
      run("mkdir origin && cd origin && cp -r '" SOURCE_FOLDER "'/CMakeLists.txt '" SOURCE_FOLDER
          "'/src '" SOURCE_FOLDER
          "'/third_party . && git init -q && git checkout -qb main && "
          "git add . && git -c user.name=test -c user.email=test@localhost commit -qm Copy");
  ASSERT_EQ(made.status, 0) << made.err;
  const std::vector<std::string> blocks = fenced_blocks("docs/library.md", "cmake");
  const std::string fetching =
      std::regex_replace(blocks.at(1), std::regex("URL"), "file://" + (folder / "origin").string());
  expect_the_example_to_work(std::regex_replace(blocks.at(0), std::regex("find_package.*\n"), fetching));
}

TEST_F(Install, TheProbeAloneNeedsNoOtherPackage) {
  install();
  write(folder / "CMakeLists.txt", fenced_blocks("docs/probe.md", "cmake").at(0));
  write(folder / "game.c", fenced_blocks("docs/probe.md", "c").at(0));
  const std::string configure =
      "cmake -G Ninja -DCMAKE_PREFIX_PATH=$PWD/prefix -DCMAKE_DISABLE_FIND_PACKAGE_glm=ON -B ";
  const Finished done = run(configure + "out && ninja -C out && out/game");
  ASSERT_EQ(done.status, 0) << done.out << done.err;
  const std::string shown = fenced_blocks("docs/probe.md", "text").at(0);
  EXPECT_THAT(std::regex_replace(read(folder / "trace.plumbtrace"), std::regex("# /.*/"), "# "),
              HasSubstr(shown.substr(shown.find('\n'))));

  EXPECT_THAT(run("sed -i 's/ COMPONENTS probe//' CMakeLists.txt; " + configure + "whole").err,
              HasSubstr("needs GLM and GMP"));
  fs::create_directory_symlink(SOURCE_FOLDER, folder / "plumbline");
  const Finished inside = run(
      R"(sed -i 's/find_package.*/set(PLUMBLINE_GEOMETRY OFF)\nadd_subdirectory(plumbline)/' CMakeLists.txt; )" +
      configure + "inside && ninja -C inside");
  EXPECT_EQ(inside.status, 0) << inside.out << inside.err;
}

}  // namespace
}  // namespace plumb::test
