package main

import (
	_ "embed"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"holotable/agents"
	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
	"holotable/internal/ir"
)

// A pair is two decks that play each other.
type pair struct {
	match *engine.Match
	kinds [2]kind
}

// A kind is how a deck sets out to win.
type kind string

var kinds = []kind{"mill", "supports", "melee", "ranged", "mixed"}

//go:embed pairs.txt
var pairsText string

// testPairs reads pairs.txt, in which two lines in a row are a pair. A line is
// a kind and then each card's code, with "/2" after an elite character's.
func testPairs() (pairs []pair, err error) {
	for two := range slices.Chunk(dataLines(pairsText), 2) {
		var p pair
		var list []*decks.Deck
		for seat, line := range two {
			words := strings.Fields(line)
			p.kinds[seat], list = kind(words[0]), append(list, deckOf(words[1:]))
		}
		if p.match, err = matchOf(list); err != nil {
			return nil, fmt.Errorf("pairs.txt, pair %d: %w", len(pairs)+1, err)
		}
		pairs = append(pairs, p)
	}
	return pairs, nil
}

func dataLines(text string) []string {
	return slices.DeleteFunc(slices.Collect(strings.Lines(text)), func(line string) bool { return line[0] == '#' || line[0] == '\n' })
}

func deckOf(words []string) *decks.Deck {
	deck, copies := new(decks.Deck), map[cards.Code]int{}
	for _, word := range words {
		text, grade, _ := strings.Cut(word, "/")
		n, _ := strconv.Atoi(grade) // 0 if there is none
		code := cards.Code(text)
		deck.Cards = append(deck.Cards, decks.Card{Code: code, Grade: max(n, 1), Key: engine.KeyOf(code, copies[code])})
		copies[code]++
	}
	return deck
}

func wordsOf(deck *decks.Deck) (words []string) {
	for _, c := range deck.Cards {
		switch {
		case c.Aside:
		case c.Grade > 1:
			words = append(words, fmt.Sprintf("%s/%d", c.Code, c.Grade))
		default:
			words = append(words, string(c.Code))
		}
	}
	return words
}

func matchOf(list []*decks.Deck) (*engine.Match, error) {
	compiled := make([]engine.Deck, len(list))
	for i, deck := range list {
		var err error
		if compiled[i], err = deck.Compile(cards.Builtin(), decks.CompileOptions{}); err != nil {
			return nil, err
		}
	}
	return engine.NewMatch(engine.DefaultSettings(), compiled...)
}

func builtinPair(names ...string) ([]pair, error) {
	list := make([]*decks.Deck, len(names))
	for i, name := range names {
		var err error
		if list[i], err = decks.Load(name, cards.Builtin()); err != nil {
			return nil, err
		}
	}
	match, err := matchOf(list)
	return []pair{{match: match}}, err
}

// choosePairs writes a new pairs.txt: for each kind, the first ten pairs of
// random decks that hold one of that kind and are even enough under heuristic.
// The decks' seeds are small numbers, which training never uses.
func choosePairs(w io.Writer) error {
	generator, err := decks.NewGenerator(cards.Builtin())
	if err != nil {
		return err
	}
	fmt.Fprintln(w, "# The decks that measure strength, from: go run ./internal/strength -choose")
	found := map[kind]int{}
	for seed, total := uint64(0), 0; total < 10*len(kinds); seed += 2 {
		var list [2]*decks.Deck
		var compiled [2]engine.Deck
		for i := range list {
			if list[i], err = generator.Deck(seed+uint64(i), decks.GenerateOptions{}); err != nil {
				return err
			}
			if compiled[i], err = generator.Compile(list[i]); err != nil {
				return err
			}
		}
		lacking := func(both [2]kind) int { return slices.IndexFunc(both[:], func(k kind) bool { return found[k] < 10 }) }
		both, even, err := evenPair(compiled, func(both [2]kind) bool { return lacking(both) >= 0 })
		if err != nil {
			return err
		}
		if even {
			found[both[lacking(both)]]++
			total++
			fmt.Fprintf(w, "\n%s %s\n%s %s\n", both[0], strings.Join(wordsOf(list[0]), " "), both[1], strings.Join(wordsOf(list[1]), " "))
		}
	}
	return nil
}

// evenPair reports whether two decks are of wanted kinds, and even enough under heuristic.
func evenPair(both [2]engine.Deck, wanted func([2]kind) bool) (kinds [2]kind, even bool, err error) {
	match, err := engine.NewMatch(engine.DefaultSettings(), both[:]...)
	if err != nil {
		return kinds, false, err
	}
	passes := func(games int, margin float64) bool {
		wins, deckOuts := trial(match, games)
		for i := range kinds {
			kinds[i] = kindOf(both[i], 2*deckOuts[i] > wins[i])
		}
		return float64(min(wins[0], wins[1])) >= (0.5-margin)*float64(games) && wanted(kinds)
	}
	// A few games rule out most pairs. The margin of the longer trial keeps the true rate within 30 to 70%.
	even = passes(12, 0.3) && passes(400, 0.15)
	return kinds, even, nil
}

// trial counts each seat's wins under heuristic, and how many came from an empty deck.
func trial(match *engine.Match, games int) (wins, deckOuts [2]int) {
	game, players := new(engine.State), []agents.Agent{&agents.Heuristic{}, &agents.Heuristic{}}
	for i := range games {
		outcome := agents.Play(game, match, engine.GameSeed(uint64(games), i), players, nil)
		for p := range outcome.Winners.All {
			if wins[p]++; outcome.Ending == engine.DeckOut {
				deckOuts[p]++
			}
		}
	}
	return wins, deckOuts
}

func kindOf(deck engine.Deck, mills bool) kind {
	var supports int
	var damage [ir.SymbolCount]int
	for _, entry := range deck.Entries {
		if entry.Card.Die == nil {
			continue
		}
		weight := 1
		switch entry.Card.Type {
		case ir.Support:
			supports++
		case ir.Character:
			weight = 4
		}
		for _, face := range entry.Card.Die {
			damage[face.Symbol] += weight * int(face.Value)
		}
	}
	all := damage[ir.Melee] + damage[ir.Ranged] + damage[ir.Indirect]
	switch {
	case mills:
		return "mill"
	case supports >= 6:
		return "supports"
	case 3*damage[ir.Melee] >= 2*all:
		return "melee"
	case 3*damage[ir.Ranged] >= 2*all:
		return "ranged"
	}
	return "mixed"
}
