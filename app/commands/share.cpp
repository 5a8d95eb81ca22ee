#include <fmt/format.h>

#include "commands/commands.h"
#include "session/sharing/sharing.h"
#include "store/settings.h"
#include "text/terminal.h"

namespace plumb {

int run_share(const SceneOptions& options, const std::string& base) {
  const std::string stored = load_settings(settings_file()).preferences.site;
  if (base.empty() && stored.empty())
    throw std::runtime_error(tr("say where the site is, as in --base https://example.org/plumbline/"));
  const std::string site = site_address(base.empty() ? stored : base);
  const Source source = prepare(options).source;
  Link link;
  link.packed_scene = pack_scene(source.scene.text());
  if (const std::optional<std::string> omission = Sharing::omission_from_link(source.scene))
    print_line(stderr, fmt::format("{}: {}", source.name, tr("warning: {}", *omission)));
  print_line(stdout, site + "#" + fragment_of(link));
  return report_diagnostics(source);
}

}  // namespace plumb
