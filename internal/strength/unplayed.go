package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"

	"holotable/agents"
	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
	"holotable/experiments"
	"holotable/internal/corpus"
	"holotable/internal/ir"
)

// A card is hardly played if an agent could play it in at least leastChances
// games, and did so in at most one of every rarity.
const (
	leastChances = 12
	rarity       = 20
)

// A usage counts games, once for each seat.
type usage struct {
	card       *engine.Definition
	could, did int
}

func (u usage) isJudged() bool { return u.could >= leastChances }

func (u usage) isRare() bool { return u.isJudged() && u.did*rarity <= u.could }

// usages counts a card's printings together.
type usages map[ir.Code]usage

func printing(card *engine.Definition) ir.Code { return cmp.Or(card.Reprints, card.Code) }

// A witness notes the cards that its agent could play as an action in one game, and those that it did.
type witness struct {
	agents.Agent
	seen usages
}

func (w *witness) Start(seed uint64) {
	w.seen = usages{}
	w.Agent.Start(seed)
}

func (w *witness) Choose(v engine.View) engine.Move {
	chosen := w.Agent.Choose(v)
	for i := range v.MoveCount() {
		if m := v.Move(i); m.Kind == engine.Play {
			card := v.Definition(m.Card)
			u := usage{card, 1, w.seen[printing(card)].did}
			if m == chosen {
				u.did = 1
			}
			w.seen[printing(card)] = u
		}
	}
	return chosen
}

// survey has an agent play itself once in each match.
func survey(agent experiments.AgentSpec, matches []*engine.Match, o options) usages {
	total := usages{}
	var lock sync.Mutex
	o.share(len(matches), func() func(int) {
		a, b, game := &witness{Agent: agent.New()}, &witness{Agent: agent.New()}, new(engine.State)
		return func(i int) {
			agents.Play(game, matches[i], engine.GameSeed(o.seed, i), []agents.Agent{a, b}, nil)
			lock.Lock()
			defer lock.Unlock()
			for _, seen := range []usages{a.seen, b.seen} {
				for code, u := range seen {
					total[code] = usage{u.card, total[code].could + u.could, total[code].did + u.did}
				}
			}
		}
	})
	return total
}

// surveyMatches are of random decks, and every other one of published decks if the corpus is there.
func surveyMatches(count int, seed uint64) ([]*engine.Match, error) {
	field, _, err := corpus.Legal("any")
	if err != nil && !errors.Is(err, corpus.ErrAbsent) {
		return nil, err
	}
	shuffle(field, engine.Random(seed))
	generator, err := decks.NewGenerator(cards.Builtin())
	if err != nil {
		return nil, err
	}
	matches := make([]*engine.Match, count)
	for i := range matches {
		var both [2]engine.Deck
		for seat := range both {
			if i%2 == 0 && len(field) > 0 {
				both[seat] = field[(i+seat)%len(field)].Deck
				continue
			}
			// Training's decks have seeds with the top bit set.
			list, err := generator.Deck(engine.GameSeed(seed, 2*i+seat)>>1, decks.GenerateOptions{})
			if err != nil {
				return nil, err
			}
			if both[seat], err = generator.Compile(list); err != nil {
				return nil, err
			}
		}
		if matches[i], err = engine.NewMatch(engine.DefaultSettings(), both[:]...); err != nil {
			return nil, err
		}
	}
	return matches, nil
}

// unplayed reports the cards that an agent hardly plays when it could.
func (o options) unplayed(w io.Writer, args []string) error {
	name, games := "mcts", 4000
	if len(args) > 0 {
		var ok bool
		if games, ok = gamesOf(args, 2); !ok || games > 100_000 {
			return errors.New("with -unplayed, give no arguments, or an agent and up to 100000 games")
		}
		name = args[0]
	}
	agent, err := experiments.ParseAgent(name)
	if err != nil {
		return err
	}
	matches, err := surveyMatches(o.scaled(games), o.seed)
	if err != nil {
		return err
	}
	fmt.Fprintf(w, "%d games of `%s` against itself. A card is judged if it could be played in %d, and is hardly played at %d%% or less.\n\n",
		len(matches), name, leastChances, 100/rarity)
	survey(agent, matches, o).print(w)
	return nil
}

func (all usages) print(w io.Writer) {
	type sum struct{ could, did, judged, rare int }
	sums := map[string]sum{}
	var rare []ir.Code
	for code, u := range all {
		s := sums[sortOf(u.card)]
		s.could, s.did = s.could+u.could, s.did+u.did
		if u.isJudged() {
			s.judged++
		}
		if u.isRare() {
			s.rare, rare = s.rare+1, append(rare, code)
		}
		sums[sortOf(u.card)] = s
	}
	fmt.Fprint(w, "| Sort | Could play | Did, % | Cards judged | Hardly played |\n|---|---|---|---|---|\n")
	for _, sort := range slices.Sorted(maps.Keys(sums)) {
		s := sums[sort]
		fmt.Fprintf(w, "| %s | %d | %.1f | %d | %d |\n", sort, s.could, 100*float64(s.did)/float64(s.could), s.judged, s.rare)
	}
	slices.SortFunc(rare, func(a, b ir.Code) int { return cmp.Or(all[b].could-all[a].could, cmp.Compare(a, b)) })
	fmt.Fprint(w, "\n| Code | Card | Sort | Could play | Did |\n|---|---|---|---|---|\n")
	for _, code := range rare {
		u := all[code]
		fmt.Fprintf(w, "| %s | %s | %s | %d | %d |\n", code, u.card.Name(), sortOf(u.card), u.could, u.did)
	}
}

func sortOf(card *engine.Definition) string {
	switch {
	case card.Die != nil:
		return "card with a die"
	case card.Type != ir.Event:
		return "diceless " + card.Type.String()
	case slices.ContainsFunc(card.Abilities, func(a *ir.Ability) bool { return a.Lasting }):
		return "event that lasts"
	}
	return "event"
}
