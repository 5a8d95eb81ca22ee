#include "trace/audit.h"

#include <fmt/format.h>

#include "text/language.h"
#include "text/terminal.h"

namespace plumb {

void Tally::add(Tally&& later) {
  passed += later.passed;
  marked += later.marked;
  untested += later.untested;
  if (!first_untested) first_untested = std::move(later.first_untested);
  std::ranges::move(later.findings, std::back_inserter(findings));
  for (const auto& [where, rule] : later.rules) {
    Rule& known = rules.try_emplace(where, rule).first->second;
    known.was_tested = known.was_tested || rule.was_tested;
    if (!rule.missing.empty()) known.missing = rule.missing;
  }
  if (first_expect_line != 0) return;
  first_expect_frame = later.first_expect_frame;
  first_expect_line = later.first_expect_line;
}

Tally judge_frames(FrameReader& reader, std::size_t first, std::size_t end) {
  Tally tally;
  for (std::size_t index = first; index < end; ++index)
    add_verdicts(verdicts_of(reader.frame(index)), index, tally);
  return tally;
}

void add_verdicts(std::vector<Verdict> verdicts, std::size_t frame, Tally& tally) {
  for (Verdict& verdict : verdicts) {
    const bool is_untested = verdict.kind == Verdict::Kind::Untested;
    const bool is_rule = verdict.place.bindings->role() == Bindings::Role::Rules;
    if (is_rule) {
      Tally::Rule& rule = tally.rules[{verdict.file, verdict.line}];
      rule.was_tested = rule.was_tested || verdict.missing.empty();
      if (!verdict.missing.empty()) rule.missing = verdict.missing;
    } else {
      tally.untested += static_cast<std::size_t>(is_untested);
      if (verdict.place.about().kind == Block::Kind::Expect && tally.first_expect_line == 0) {
        tally.first_expect_frame = frame;
        tally.first_expect_line = verdict.line;
      }
    }
    tally.marked += static_cast<std::size_t>(verdict.is_marked);
    tally.passed += static_cast<std::size_t>(verdict.kind == Verdict::Kind::Agrees && is_of_test(verdict));
    if (verdict.kind == Verdict::Kind::Agrees || (is_untested && (is_rule || tally.first_untested))) continue;
    verdict.place = {};
    verdict.exact = verdict.claimed = std::nullopt;
    Finding finding{frame, std::move(verdict)};
    if (is_untested) {
      tally.first_untested = std::move(finding);
    } else {
      tally.findings.push_back(std::move(finding));
    }
  }
}

std::vector<Finding> idle_rules(const Tally& tally) {
  std::vector<Finding> findings;
  for (const auto& [where, rule] : tally.rules) {
    if (rule.was_tested) continue;
    Verdict& verdict = findings.emplace_back().verdict;
    verdict.kind = Verdict::Kind::BadLine;
    std::tie(verdict.file, verdict.line) = where;
    verdict.message = tr("this was tested on no frame, since none has '{}' for it", rule.missing);
  }
  if (tally.first_untested && tally.passed + tally.marked == 0) {
    Verdict& verdict = findings.emplace_back(*tally.first_untested).verdict;
    verdict.kind = Verdict::Kind::BadLine;
    verdict.message = tr("no claim of the trace could be tested; this one was {}", verdict.message);
  }
  return findings;
}

std::string located(std::string_view name, const Finding& finding, const TraceIndex& index) {
  const Verdict& verdict = finding.verdict;
  std::string text =
      fmt::format("{}:{}:{}: ", verdict.file.empty() ? name : verdict.file, verdict.line, verdict.column);
  if (finding.frame > 0) {
    text += tr("frame {}", index.number_of(finding.frame)) + ": ";
  } else if (verdict.is_marked && index.state().frames > 0) {
    text += tr("before the first frame") + ": ";
  }
  if (!verdict.source.empty()) text += verdict.source + ": ";
  return for_terminal(text + verdict.message);
}

}  // namespace plumb
