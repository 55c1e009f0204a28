package decks_test

import (
	"reflect"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/ir"
)

func TestRandomDecksAreLegalAndPlayable(t *testing.T) {
	g, printed := must(decks.NewGenerator(lib)), must(decks.LoadFormat("printed", lib))
	for seed := range uint64(1000) {
		d := must(g.Deck(seed, decks.GenerateOptions{}))
		if err := must(d.Check(lib, printed)).Err(); err != nil {
			t.Fatalf("%s%v", d.Text(lib), err)
		}
		if deck := must(g.Compile(d)); seed < 50 && !reflect.DeepEqual(deck, must(d.Compile(lib, decks.CompileOptions{}))) {
			t.Fatalf("the generator compiles the deck of the seed %d differently", seed)
		}
		if !reflect.DeepEqual(d, must(g.Deck(seed, decks.GenerateOptions{}))) {
			t.Fatalf("the seed %d gave two decks", seed)
		}
	}
}

func TestRandomDecksReachEveryCardThatCanStart(t *testing.T) {
	unseen := map[cards.Code]bool{}
	for _, f := range lib.All() {
		reverse := strings.ContainsAny(string(lib.Original(f.Code)), "BCD")
		if !reverse || f.Type == ir.Character {
			unseen[f.Code] = true
		}
	}
	g := must(decks.NewGenerator(lib))
	for seed := uint64(0); seed < 100_000 && len(unseen) > 0; seed++ {
		for _, c := range must(g.Deck(seed, decks.GenerateOptions{})).Cards {
			delete(unseen, c.Code)
		}
	}
	if len(unseen) > 0 {
		t.Errorf("never in a deck: %v", unseen)
	}
}

func TestRandomDecksTakeASideAndSuitAnAlly(t *testing.T) {
	g := must(decks.NewGenerator(lib))
	for seed := range uint64(300) {
		side := []string{"hero", "villain"}[seed%2]
		d := must(g.Deck(seed, decks.GenerateOptions{Affiliation: side}))
		if got := d.Affiliation(lib); got != side {
			t.Errorf("seed %d: a %s deck, want %s", seed, got, side)
		}
		if problems := must(decks.CheckAlliance(lib, d, must(g.Deck(seed, decks.GenerateOptions{Ally: d})))); len(problems) > 0 {
			t.Errorf("seed %d: %q", seed, problems)
		}
	}
	if _, err := g.Deck(1, decks.GenerateOptions{Affiliation: "sith"}); err == nil {
		t.Error("an unknown affiliation was taken")
	}
}

func BenchmarkGenerate(b *testing.B) {
	g, seed := must(decks.NewGenerator(lib)), uint64(0)
	for b.Loop() {
		seed++
		must(g.Deck(seed, decks.GenerateOptions{}))
	}
}

func BenchmarkGenerateAndCompile(b *testing.B) {
	g, seed := must(decks.NewGenerator(lib)), uint64(0)
	for b.Loop() {
		seed++
		must(g.Compile(must(g.Deck(seed, decks.GenerateOptions{}))))
	}
}

func BenchmarkLoadAndCheck(b *testing.B) {
	for b.Loop() {
		must(must(decks.Load("gs-hero", lib)).Check(lib, nil))
	}
}
