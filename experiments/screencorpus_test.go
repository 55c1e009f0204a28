package experiments

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/ir"
)

// BenchmarkScreenAgainstPlayers screens Unlikely Heroes in published decks, and
// compares the ranking with how often players include each card. The run is kept
// in the folder HOLOTABLE_SCREEN, and a finished one there is only read.
func BenchmarkScreenAgainstPlayers(b *testing.B) {
	shared := os.Getenv("HOLOTABLE_SHARED")
	if shared == "" {
		b.Skip("HOLOTABLE_SHARED is not set")
	}
	lib, hosts := cards.Builtin(), b.TempDir()
	reader := decks.NewReader(lib, must(decks.LoadFormat("INF", lib)))
	var later []*decks.Deck
	without := 0
	for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(shared, "decks", "corpus.jsonl"))))) {
		var site struct {
			ID      string
			LegalIn []string `json:"legal_in"`
		}
		if err := json.Unmarshal([]byte(line), &site); err != nil || !slices.Contains(site.LegalIn, "INF") {
			continue
		}
		deck := must(reader.Parse(site.ID, []byte(line)))
		// The lists have no dates, but one with a card of set 18 or later was made after that set.
		if slices.ContainsFunc(deck.Cards, func(c decks.Card) bool { return c.Code >= "18" }) {
			later = append(later, deck)
		}
		if !slices.ContainsFunc(deck.Cards, func(c decks.Card) bool { return c.Code[:2] == "18" }) {
			if without++; without%8 == 1 {
				if err := os.WriteFile(filepath.Join(hosts, fmt.Sprintf("%04s.json", site.ID)), []byte(line), 0o666); err != nil {
					b.Fatal(err)
				}
			}
		}
	}
	for b.Loop() {
		ranking := screenOnce(b, hosts, cmp.Or(os.Getenv("HOLOTABLE_SCREEN"), b.TempDir())).Ranking()
		b.Logf("%d decks were made after the set", len(later))
		for _, group := range []struct {
			name string
			has  func(ir.CardType) bool
		}{
			{"all cards", func(ir.CardType) bool { return true }},
			{"deck cards", ir.CardType.InDeck},
			{"characters and plots", func(t ir.CardType) bool { return t == ir.Character || t == ir.Plot }},
		} {
			var ranks, rates []float64
			for _, row := range ranking {
				if f, _ := lib.Facts(row.Code); group.has(f.Type) {
					ranks, rates = append(ranks, -float64(row.Card.Rank)), append(rates, inclusion(reader, f, later))
				}
			}
			low, high := bootstrap(ranks, rates)
			b.Logf("%s (%d): Spearman's correlation %+.2f (%+.2f to %+.2f)", group.name, len(ranks), spearman(ranks, rates), low, high)
		}
	}
}

func screenOnce(b *testing.B, hosts, dir string) *Result {
	if run, err := Open(dir); err == nil {
		result := must(run.Result(b.Context()))
		if run.Close(); result.Complete {
			return result
		}
	}
	config := NewConfig(Screen)
	for key, value := range map[string]string{"set": "UH", "hosts": hosts, "format": "INF", "out": dir} {
		config.Set(key, value)
	}
	plan, options, err := config.Plan(Sources{})
	if err != nil {
		b.Fatal(err)
	}
	return must(plan.Run(b.Context(), options))
}

// inclusion is the share that hold a card, of the decks that could: those whose
// team may take it, or for a character or a plot, those that are not of the other side.
func inclusion(reader *decks.Reader, f *cards.Facts, among []*decks.Deck) float64 {
	lib := cards.Builtin()
	var could, do float64
	for _, deck := range among {
		team := slices.DeleteFunc(slices.Clone(deck.Cards), func(c decks.Card) bool { member, _ := lib.Facts(c.Code); return c.Aside || !isOnTeam(member) })
		problems := func(list ...decks.Card) int { return len(must(reader.Gaps(&decks.Deck{Cards: list})).Problems) }
		otherSide := map[string]ir.Flags{"hero": ir.Villain, "villain": ir.Hero}[deck.Affiliation(lib)]
		switch {
		case slices.ContainsFunc(deck.Cards, func(c decks.Card) bool { return lib.Original(c.Code) == f.Code }):
			could, do = could+1, do+1
		case isOnTeam(f) && f.Traits.Flags&otherSide == 0, !isOnTeam(f) && problems(append(team, decks.Card{Code: f.Code, Grade: 1})...) <= problems(team...):
			could++
		}
	}
	return do / could
}

func spearman(x, y []float64) float64 {
	midranks := func(values []float64) []float64 {
		ranks := make([]float64, len(values))
		for i, v := range values {
			for _, other := range values {
				ranks[i] += float64(cmp.Compare(v, other))
			}
		}
		return ranks
	}
	return stat.Correlation(midranks(x), midranks(y), nil)
}

// bootstrap is the middle 95% of the correlations of 2,000 resamples of the cards.
func bootstrap(x, y []float64) (low, high float64) {
	rng, all := rand.New(rand.NewPCG(1, 1)), make([]float64, 2000)
	for i := range all {
		var someX, someY []float64
		for range x {
			k := rng.IntN(len(x))
			someX, someY = append(someX, x[k]), append(someY, y[k])
		}
		all[i] = spearman(someX, someY)
	}
	slices.Sort(all)
	return all[50], all[1949]
}
