// Package report turns a stored run into a page that a playtest group can read:
// the answer, win rates, tempo, cards and a few replays. See docs/reports.md.
//
// Build reads the games once and makes a Report, which is sections of text,
// figures and tables. The HTML page and the Markdown are two renderings of it.
package report

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"holotable/experiments"
	"holotable/internal/carddb"
	"holotable/internal/chart"
	"holotable/internal/prose"
)

// Report is all that is said of one run.
type Report struct {
	Result *experiments.Result
	Title  string
	// Answer is the finding, in a sentence or two, and Basis what it rests on.
	Answer, Basis string
	// Unchecked, if any, says that no second agent has played, and leads up to the command for that.
	Unchecked string
	// MoreWarnings stay folded until they are asked for.
	Warnings, MoreWarnings []string
	Sections               []Section
	// Decks names the decks that have their own tempo and cards.
	Decks   []string
	Replays []Replay
	Cards   []Card
	// Command and Config, the text of its experiment file, repeat the run.
	Command, Config string
	Provenance      string
}

// Section is one part of a report.
type Section struct {
	Title  string
	Blocks []Block
}

// Block is a passage with its figures and its table. Any part may be missing.
type Block struct {
	// Deck is the deck that it is about, counting from 1 through Report.Decks, or 0.
	Deck    int
	Heading string
	Text    string
	Figures []Figure
	Table   *Table
	// Folded is true for a table that only repeats a figure, and stays closed until asked for.
	Folded bool
	// Code is text to be copied as it stands.
	Code string
	Note string
}

// Figure is a plot.
type Figure struct {
	// Name is the stem of its files, and never holds a user's text.
	Name, Title string
	Chart       chart.Chart
	// Phone, if any, is the same plot laid out for a narrow screen.
	Phone chart.Chart
}

// Options are what a report may draw on besides the run.
type Options struct {
	// CardDB, if any, has the cards' printed text.
	CardDB *carddb.DB
}

// A builder has what every part of a report is made from.
type builder struct {
	*Report
	run      *experiments.Stored
	plan     *experiments.Plan
	series   []experiments.Series
	profiles []*profile
	glossary glossary
}

// A presentation is how one kind of experiment is reported.
type presentation struct {
	title, answer func(*builder) string
	winRates      func(*builder) []Block
	// baseOnly leaves out the tempo and cards of all rows but the first, which they hardly differ from.
	baseOnly bool
	// sections, if any, take the place of all the usual ones.
	sections func(*builder) []Section
}

var presentations = map[experiments.Kind]presentation{
	experiments.Match:    {title: matchTitle, answer: matchAnswer, winRates: standings},
	experiments.Gauntlet: {title: fieldTitle("%s against %s"), answer: gauntletAnswer, winRates: standings},
	experiments.Compare:  {title: fieldTitle("Variants of %s against %s"), answer: compareAnswer, winRates: comparison},
	experiments.Impact:   {title: fieldTitle("What each card adds to %s against %s"), answer: impactAnswer, winRates: impacts, baseOnly: true},
	experiments.Sweep:    {title: sweepTitle, answer: sweepAnswer, winRates: sweep, baseOnly: true},
	experiments.Optimize: {title: optimizeTitle, answer: optimizeAnswer, winRates: lists},
	experiments.Balance:  {title: balanceTitle, answer: balanceAnswer, winRates: adjustments},
	experiments.League:   {title: leagueTitle, answer: leagueAnswer, winRates: league},
	experiments.Screen:   {title: screenTitle, answer: screenAnswer, sections: screenSections},
	experiments.Teams:    {title: teamsTitle, answer: teamsAnswer, winRates: prices},
	experiments.Update:   {title: updateTitle, answer: updateAnswer, winRates: update},
}

// Build reads a run, finished or not, and changes none of it.
func Build(ctx context.Context, run *experiments.Stored, options Options) (*Report, error) {
	result, err := run.Result(ctx)
	if err != nil {
		return nil, err
	}
	b := &builder{Report: &Report{Result: result, Command: run.Command, Config: run.Plan.Config}, run: run, plan: run.Plan}
	if b.series, err = run.Series(); err != nil {
		return nil, err
	}
	how, known := presentations[b.plan.Kind]
	if !known {
		how = presentations[experiments.Gauntlet]
	}
	b.glossary.db = options.CardDB
	b.glossary.library, err = b.plan.Cards.Library()
	if err != nil {
		return nil, fmt.Errorf("the run's own cards do not compile in this build: %w", err)
	}
	b.Title = how.title(b)
	b.Basis = fmt.Sprintf("%s played by %s. Every interval is a 95%% interval.", prose.Count(result.Games, "game"), prose.List(b.agents()))
	b.Provenance = fmt.Sprintf("Begun on %s with seed %d. The games' digest is %s, and the build's signature %s.",
		run.Started.Format("2 January 2006"), result.Seed, result.Digest, run.Build.Signature)
	b.warnOfRun()
	if result.Games == result.Aborted {
		b.Answer = "There is no answer yet: no game has been played to its end."
		return b.Report, nil
	}
	if how.sections != nil {
		b.Answer, b.Sections = how.answer(b), how.sections(b)
		b.Cards = b.glossary.cards
		return b.Report, nil
	}
	if err := b.takeCensus(ctx, how.baseOnly); err != nil {
		return nil, err
	}
	b.Answer = how.answer(b)
	b.Sections = []Section{{"Win rates", slices.Concat(how.winRates(b), b.recheck(), b.settling())}}
	if len(b.profiles) > 0 {
		if err := b.sampleChances(ctx); err != nil {
			return nil, err
		}
		b.Sections = append(b.Sections, Section{"Tempo", b.tempo()}, Section{"Cards", b.cards()})
		b.warnOfIdleCards()
		if err := b.replays(ctx); err != nil {
			return nil, err
		}
	}
	b.Cards = b.glossary.cards
	return b.Report, nil
}

func (b *builder) agents() (names []string) {
	add := func(p experiments.Player) {
		if name := p.Agent.String(); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, row := range b.plan.Rows {
		add(row.Player)
	}
	for _, opponent := range b.plan.Field {
		add(opponent.Player)
	}
	return names
}

func (b *builder) warnf(format string, args ...any) {
	b.Warnings = append(b.Warnings, fmt.Sprintf(format, args...))
}

func (b *builder) warnOfRun() {
	r := b.Result
	if !r.Complete {
		b.warnf("The run is unfinished, so these are the results so far. Its command resumes it.")
	}
	if r.Aborted > 0 {
		first := ""
		if len(r.Faults) > 0 {
			f := r.Faults[0]
			cause, _, _ := strings.Cut(f.Text, "\n")
			first = fmt.Sprintf(" The first was game %d of matchup %d (%s): %s", f.Index, f.Matchup, f.Name, cause)
		}
		b.warnf("Aborted, and left out of every rate: %s.%s", prose.Count(r.Aborted, "game"), first)
	}
	// A large field can bring a warning for each deck, which would bury the results.
	shown := len(r.Warnings)
	if shown > 3 {
		shown = 1
	}
	b.Warnings, b.MoreWarnings = append(b.Warnings, r.Warnings[:shown]...), r.Warnings[shown:]
}

// rowNames tells the rows apart, as the seats of a mirror match need.
func (b *builder) rowNames() []string {
	names := make([]string, len(b.Result.Rows))
	for i, row := range b.Result.Rows {
		var twins, sameAgent int
		for _, other := range b.Result.Rows {
			if other.Name == row.Name {
				if twins++; other.Agent == row.Agent {
					sameAgent++
				}
			}
		}
		switch names[i] = row.Name; {
		case sameAgent > 1 && b.plan.Kind == experiments.Match:
			names[i] += fmt.Sprintf(" (seat %d)", i+1)
		case sameAgent > 1:
			names[i] += fmt.Sprintf(" (row %d)", i+1)
		case twins > 1:
			names[i] += fmt.Sprintf(" (%s)", row.Agent)
		}
	}
	return names
}
