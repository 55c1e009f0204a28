// Package soak plays games of random legal decks, under every edition and
// number of players, with the invariants checked after every move.
package soak

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"runtime/debug"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"holotable/agents"
	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
	"holotable/internal/corpus"
	"holotable/internal/ir"
)

// GamesPerTable is how many games each random match is played for, half of them
// by the heuristic, since random games hardly ever reach a defeat.
const GamesPerTable = 10

// Tables makes random matches.
type Tables struct {
	library   *cards.Library
	generator *decks.Generator
}

// NewTables readies a library's playable cards.
func NewTables(library *cards.Library) (*Tables, error) {
	generator, err := decks.NewGenerator(library)
	return &Tables{library, generator}, err
}

// Match is the match of a number. Numbers go round the editions, and round two,
// three and four players and Alliances. One table in six is rich in resources and
// cards, which brings out the dear abilities.
func (t *Tables) Match(number int) (*engine.Match, error) {
	settings := engine.DefaultSettings()
	settings.Edition = engine.Edition(number % 3)
	layout := number / 3 % 6
	settings.Alliances = layout == 5
	if layout == 2 {
		settings.StartingResources, settings.Income, settings.HandSize = 6, 5, 7
	}
	var lists []*decks.Deck
	var compiled []engine.Deck
	for p := range []int{2, 2, 2, 3, 4, 4}[layout] {
		var options decks.GenerateOptions
		if settings.Alliances && p%2 == 1 {
			options.Ally = lists[p-1]
		}
		list, err := t.generator.Deck(engine.GameSeed(uint64(number), p), options)
		if err != nil {
			return nil, err
		}
		deck, err := t.generator.Compile(list)
		if err != nil {
			return nil, err
		}
		lists, compiled = append(lists, list), append(compiled, deck)
	}
	return engine.NewMatch(settings, compiled...)
}

// Ability names one ability of a card.
type Ability struct {
	Card  cards.Code
	Index int
}

// Report is what a soak found.
type Report struct {
	Games    int
	Failures []string // panics and broken invariants
	Aborted  []string
	fired    map[Ability]bool
}

func (r *Report) add(other *Report) {
	r.Games += other.Games
	r.Failures, r.Aborted = append(r.Failures, other.Failures...), append(r.Aborted, other.Aborted...)
	maps.Copy(r.fired, other.fired)
}

// Run plays the games of some tables on all cores.
func (t *Tables) Run(ctx context.Context, first, count int) (*Report, error) {
	return run(ctx, t.Match, first, count)
}

// RunPublished has each of some decks play against several of the others.
func RunPublished(ctx context.Context, field []corpus.Deck, opponents int) (*Report, error) {
	return run(ctx, func(table int) (*engine.Match, error) {
		deck, round := table%len(field), table/len(field)
		opponent := (deck + 1 + round*(len(field)-1)/opponents) % len(field)
		return engine.NewMatch(engine.DefaultSettings(), field[deck].Deck, field[opponent].Deck)
	}, 0, len(field)*opponents)
}

func run(ctx context.Context, matchOf func(table int) (*engine.Match, error), first, count int) (*Report, error) {
	group, ctx := errgroup.WithContext(ctx)
	reports := make([]Report, runtime.GOMAXPROCS(0))
	var taken atomic.Int64
	for i := range reports {
		group.Go(func() error {
			w := worker{Report: &reports[i]}
			w.fired = map[Ability]bool{}
			for n := int(taken.Add(1)); n <= count && ctx.Err() == nil; n = int(taken.Add(1)) {
				match, err := matchOf(first + n - 1)
				if err != nil {
					return fmt.Errorf("table %d: %w", first+n-1, err)
				}
				for game := range GamesPerTable {
					w.play(match, first+n-1, game)
				}
			}
			return nil
		})
	}
	err := group.Wait()
	total := &Report{fired: map[Ability]bool{}}
	for _, r := range reports {
		total.add(&r)
	}
	slices.Sort(total.Failures)
	slices.Sort(total.Aborted)
	return total, err
}

// NeverFired lists the abilities of playable cards that no game used.
func (t *Tables) NeverFired(r *Report) (idle []Ability, err error) {
	for _, facts := range t.library.All() {
		if !facts.Playable() || t.library.Original(facts.Code) != facts.Code {
			continue
		}
		card, err := t.library.Compile(facts.Code)
		if err != nil {
			return nil, err
		}
		for i := range card.Abilities {
			if a := (Ability{facts.Code, i}); !r.fired[a] {
				idle = append(idle, a)
			}
		}
	}
	slices.SortFunc(idle, func(a, b Ability) int { return cmp.Or(cmp.Compare(a.Card, b.Card), a.Index-b.Index) })
	return idle, nil
}

// Pursue plays up to some more tables, of decks that are built around an
// ability's card, until it fires. It adds them to a report.
func (t *Tables) Pursue(ctx context.Context, a Ability, most int, r *Report) error {
	const step = 90
	themed := &Tables{t.library, t.generator.Around(a.Card)}
	for first := 0; first < most && !r.fired[a]; first += step {
		more, err := themed.Run(ctx, first, step)
		if err != nil {
			return err
		}
		r.add(more)
	}
	return nil
}

type worker struct {
	*Report
	state engine.State
	// recent spares the map most of its writes.
	recent [256]*ir.Ability
}

func (w *worker) Watches() ir.Happenings { return 0 }

func (w *worker) Observe(engine.Event) {}

func (w *worker) Trace(card *engine.Definition, ability int) {
	if last := &w.recent[uint8(card.Position*7+ability)]; *last != card.Abilities[ability] {
		*last, w.fired[Ability{cmp.Or(card.Reprints, card.Code), ability}] = card.Abilities[ability], true
	}
}

func (w *worker) play(match *engine.Match, table, game int) {
	name := fmt.Sprintf("table %d, game %d", table, game)
	defer func() {
		if r := recover(); r != nil {
			w.Failures = append(w.Failures, fmt.Sprintf("%s: panic: %v\n%s", name, r, debug.Stack()))
			w.state = engine.State{}
		}
	}()
	w.Games++
	var agent agents.Agent = &agents.Random{}
	if game%2 == 1 {
		agent = &agents.Heuristic{}
	}
	s, seed := &w.state, engine.GameSeed(uint64(table), game)
	agent.Start(agents.Seed(seed, 0))
	for s.Start(match, seed, w); ; s.Apply(agent.Choose(s.View(s.Decision().Seat))) {
		if err := s.Check(); err != nil {
			w.Failures = append(w.Failures, fmt.Sprintf("%s, decision %d: %v", name, s.Outcome().Decisions, err))
			return
		}
		if s.Over() {
			break
		}
	}
	if fault := s.Fault(); fault != "" {
		w.Aborted = append(w.Aborted, name+": "+fault)
	}
}
