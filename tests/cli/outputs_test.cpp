#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>

#include "support/program.h"

namespace plumb::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

struct Writer {
  const char* command;
  const char* file;
  const char* unstamped;  ///< In tests/cli/unstamped, as Plumbline wrote it before there were stamps.
  int status = 0;
};

constexpr std::array kWriters{Writer{"render a.plumb --size 64x64", "out.png", "figure.png"},
                              Writer{"render a.plumb --size 64x64", "out.svg", "figure.svg"},
                              Writer{"render a.plumb --size 64x64", "paper.tex", "figure.tex"},
                              Writer{"worksheet vectors --count 2", "index.html", "sheet.html"},
                              Writer{"frame a.plumbtrace", "level.obj", "frame.plumb"},
                              Writer{"frame a.plumbtrace", "frame.plumb", "frame.plumb"},
                              Writer{"frame a.plumbtrace --test", "game.cpp", "test.txt"},
                              Writer{"hunt yaw --count 3 whoami", "found.plumb", "hunt.plumb", 1}};

class Outputs : public ProgramTest {
 protected:
  void SetUp() override {
    write(folder / "a.plumb", "title \"Sides\"\nP = (1, 2, 2)\ntext \"Drag {P}.\"\n");
    write(folder / "a.plumbtrace", "plumbline trace 1\nframe\nP = (1, 2, 2)\nclaim length(P) = 4\n");
  }

  [[nodiscard]] Finished run_writer(const Writer& writer, const std::string& more = "") const {
    return run(fmt::format("plumbline {} -o {} {}", writer.command, writer.file, more));
  }

  void expect_kept(const std::string& command, const std::string& file, const std::string& cause) const {
    const std::string before = read(folder / file);
    const Finished done = run(command);
    EXPECT_EQ(done.status, 2) << command;
    EXPECT_THAT(done.err, HasSubstr(cause)) << command;
    EXPECT_TRUE(read(folder / file) == before) << command;
  }

  void expect_needs_force(const Writer& writer) const {
    expect_kept(fmt::format("plumbline {} -o {}", writer.command, writer.file), writer.file, "--force");
  }
};

TEST_F(Outputs, SomebodysFileIsReplacedOnlyByForce) {
  for (const Writer& writer : kWriters) {
    write(folder / writer.file, "plumbline 1\nmine = 1\n");
    expect_needs_force(writer);
    EXPECT_EQ(run_writer(writer, "--force").status, writer.status) << writer.file;
    EXPECT_THAT(read(folder / writer.file), Not(HasSubstr("mine = 1")));
  }
}

TEST_F(Outputs, AnEmptyFileAndOurOwnOutputNeedNoFlag) {
  for (const Writer& writer : kWriters) {
    for (const std::string& old :
         {std::string(), read(fs::path(SOURCE_FOLDER "/tests/cli/unstamped") / writer.unstamped)}) {
      write(folder / writer.file, old);
      const Finished done = run_writer(writer);
      EXPECT_EQ(done.status, writer.status) << done.err;
      EXPECT_TRUE(read(folder / writer.file) != old) << writer.file;
    }
    EXPECT_EQ(run_writer(writer, "--lang ja").status, writer.status) << writer.file;
  }
  EXPECT_EQ(run("sed -i 's/$/\\r/' out.svg && plumbline render lesson:slope -o out.svg").status, 0);
  EXPECT_EQ(run("plumbline frame a.plumbtrace --lang ja > b.plumb; plumbline frame a.plumbtrace --lang ja -o "
                "b.plumb")
                .status,
            0);
}

TEST_F(Outputs, OurOutputWithSomebodysWorkInItIsTheirs) {
  for (const Writer& writer : kWriters) {
    ASSERT_EQ(run_writer(writer).status, writer.status);
    for (const std::string& ours :
         {read(folder / writer.file),
          read(fs::path(SOURCE_FOLDER "/tests/cli/unstamped") / writer.unstamped)}) {
      for (const std::string& theirs : {"My own words.\n" + ours, ours + "My own words.\n"}) {
        write(folder / writer.file, theirs);
        expect_needs_force(writer);
      }
    }
  }
  fs::copy(SOURCE_FOLDER "/tests/cli/unstamped/test.txt", folder / "old.cpp");
  ASSERT_EQ(run("plumbline frame a.plumbtrace --test -o new.cpp && sed -i 's/answer = .*;/answer = "
                "size(P);/' old.cpp new.cpp")
                .status,
            0);
  expect_needs_force({"frame a.plumbtrace --test", "old.cpp", ""});
  expect_needs_force({"frame a.plumbtrace --test", "new.cpp", ""});
  ASSERT_EQ(run("rsvg-convert '" SOURCE_FOLDER "/tests/cli/unstamped/figure.svg' -o other.png").status, 0);
  expect_needs_force({"render a.plumb", "other.png", ""});
}

TEST_F(Outputs, AreRefusedBeforeTheWorkStarts) {
  write(folder / "mine.plumb", "mine = 1\n");
  expect_kept("plumbline hunt yaw -o mine.plumb -- touch started", "mine.plumb", "--force");
  EXPECT_FALSE(fs::exists(folder / "started"));
  write(folder / "mine.png", "mine");
  expect_kept("MESA_GL_VERSION_OVERRIDE=2.1 plumbline render a.plumb -o mine.png", "mine.png", "--force");
}

TEST_F(Outputs, AnInputIsNeverReplacedByAnyNameOrLink) {
  // A picture of our own, so that only its being an input can save it.
  ASSERT_EQ(run("mkdir in && plumbline render a.plumb --size 16x16 -o in/map.png").status, 0);
  write(folder / "in/map.plumb", "M = mesh(\"map.png\")\n");
  write(folder / "in/map.ja.po", "# Mine\n");
  write(folder / "in/b.plumb", "d = distance((0, 0, 0), mesh(\"t.gltf\"))\n");
  write(folder / "in/t.gltf",
        R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "buffers": [{"uri": "t.bin", "byteLength": 36}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}], "accessors": [{"bufferView": 0, "componentType": 5126,
    "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [2, 2, 0]}]})");
  std::string corners(36, '\0');
  corners[15] = corners[31] = '\x40';  // Each makes a float 2.
  write(folder / "in/t.bin", corners);
  for (const auto& [scene, input] : std::initializer_list<std::pair<const char*, const char*>>{
           {"in/map.plumb", "in/map.png"},
           {"in/map.png", "in/map.png"},
           {"in/map.plumb", "in/map.plumb"},
           {"in/map.plumb", "in/map.ja.po"},
           {"in/b.plumb", "in/t.gltf"},
           {"in/b.plumb", "in/t.bin"},
           {"in/t.gltf", "in/t.bin"},
           {"- < a.plumb", "a.plumb"},
           {"a.plumb --set 'P = mesh(\"in/t.gltf\")'", "in/t.bin"}}) {
    for (const char* link : {"ln -f", "ln -sf"}) {
      expect_kept(fmt::format("rm -f link.png; {} {} link.png && plumbline render {} -o link.png --force",
                              link, input, scene),
                  input, "input");
    }
  }
  expect_kept("cd in && plumbline render map.plumb -o map.png", "in/map.png", "it is one of the inputs");
  expect_kept("ln -s in/map.plumb a.html && plumbline worksheet in/map.plumb -o a.html --force",
              "in/map.plumb", "input");
  expect_kept("ln -s a.plumb link.po && plumbline phrases a.plumb -o link.po --force", "a.plumb", "input");

  write(folder / "in/level.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  write(folder / "in/t.plumbtrace",
        "plumbline trace 1\nM = mesh(\"level.obj\")\nframe\nP = (0, 0, 2)\nclaim distance(P, M) = 3\n");
  write(folder / "in/t.plumbtrace.rules", "expect P.z > 0\n");
  for (const std::string input : {"in/level.obj", "in/t.plumbtrace.rules"}) {
    expect_kept("plumbline frame in/t.plumbtrace --force -o " + input, input, "input");
    expect_kept("plumbline frame in/t.plumbtrace --test --force -o " + input, input, "input");
  }
}

TEST_F(Outputs, AFramesMeshFileDoesNotReplaceAnother) {
  write(folder / "m.plumbtrace",
        "plumbline trace 1\nmesh M 3 1\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nframe\nP = (0, 0, 2)\n");
  ASSERT_EQ(run("plumbline frame m.plumbtrace -o m.plumb && plumbline frame m.plumbtrace -o m.plumb").status,
            0);
  const std::string mesh = run("printf %s M-*.ply").out;
  write(folder / mesh, "mine");
  expect_kept("plumbline frame m.plumbtrace -o m.plumb", mesh, mesh);
  EXPECT_EQ(run("plumbline frame m.plumbtrace -o m.plumb --force").status, 0);
  EXPECT_THAT(read(folder / mesh), StartsWith("ply\n"));
}

TEST_F(Outputs, GoToDevicesPipesAndLogs) {
  const std::string scene = run("plumbline frame a.plumbtrace").out;
  ASSERT_THAT(scene, HasSubstr("P = (1, 2, 2)"));
  EXPECT_EQ(run("plumbline frame a.plumbtrace -o /dev/stdout | cat").out, scene);
  EXPECT_EQ(run("echo before > log && plumbline frame a.plumbtrace -o /dev/stdout >> log && cat log").out,
            "before\n" + scene);
  EXPECT_EQ(run("plumbline frame a.plumbtrace -o /dev/null && plumbline phrases a.plumb -o /dev/null").status,
            0);
}

TEST_F(Outputs, GoToANamedPipeAndThroughALinkThatLeadsNowhere) {
  EXPECT_THAT(run("mkfifo pipe.svg; plumbline render a.plumb -o pipe.svg & cat pipe.svg").out,
              StartsWith("<svg"));
  EXPECT_THAT(run("ln -s new.svg ahead.svg && plumbline render a.plumb -o ahead.svg && cat new.svg").out,
              StartsWith("<svg"));
}

TEST_F(Outputs, PhrasesMergesIntoAnyTranslation) {
  write(folder / "a.po",
        "msgid \"Sides\"\nmsgstr \"辺\"\n\nmsgid \"Gone\"\nmsgstr \"旧\"\n\n# Still to check.\n");
  write(folder / "a.ja.po",
        "msgid \"Sides\"\nmsgstr \"面\"\n\nmsgid \"Drag {P}.\"\nmsgstr \"{P} を動かす\"\n");
  const std::string french = "msgid \"\"\nmsgstr \"Language: fr\\n\"\n\nmsgid \"Sides\"\nmsgstr \"Côtés\"\n";
  write(folder / "a.fr.po", french);
  ASSERT_EQ(run("for f in a.po a.po a.fr.po; do plumbline phrases a.plumb -o $f || exit; done; msgfmt -o "
                "/dev/null a.po")
                .status,
            0);
  EXPECT_THAT(
      read(folder / "a.po"),
      testing::EndsWith("\nmsgid \"Sides\"\nmsgstr \"辺\"\n\nmsgid \"Drag {P}.\"\nmsgstr \"{P} を動かす\"\n\n"
                        "#~ msgid \"Gone\"\n#~ msgstr \"旧\"\n\n# Still to check.\n"));
  EXPECT_THAT(read(folder / "a.fr.po"), AllOf(HasSubstr("Côtés"), Not(HasSubstr("動かす"))));
  write(folder / "notes.po", "These are my notes.\n");
  expect_kept("plumbline phrases a.plumb -o notes.po", "notes.po", "notes.po:1");
  EXPECT_EQ(run("plumbline phrases a.plumb -o notes.po --force").status, 0);
}

TEST_F(Outputs, KeepTheFilesOwnerModeAttributesAndLinks) {
  const std::string path = folder / "out.svg";
  write(path, "");
  const uid_t owner = ::geteuid() == 0 ? 1234 : ::geteuid();
  const gid_t group = ::geteuid() == 0 ? 4321 : ::getegid();
  ASSERT_EQ(::chown(path.c_str(), owner, group), 0);
  ASSERT_EQ(::chmod(path.c_str(), 02750), 0);
  const bool has_attribute =
      ::setxattr(path.c_str(), "user.note", "mine", 4, 0) == 0;  // Not on every file system.
  for (const char* scene : {"lesson:slope", "a.plumb"}) {
    ASSERT_EQ(run(fmt::format("plumbline render {0} -o out.svg && plumbline render {0} -o fresh.svg", scene))
                  .status,
              0);
    EXPECT_EQ(run("stat -c '%u %g %a' out.svg").out, fmt::format("{} {} 2750\n", owner, group));
    EXPECT_EQ(::getxattr(path.c_str(), "user.note", nullptr, 0), has_attribute ? 4 : -1);
    EXPECT_EQ(run("ln out.svg twin.svg; cmp twin.svg fresh.svg").status, 0) << scene;
  }
  EXPECT_EQ(run("ls -A | grep tmp").out, "");
}

}  // namespace
}  // namespace plumb::test
