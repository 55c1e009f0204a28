package narrate

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"holotable/agents"
	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
	"holotable/internal/ir"
)

var update = flag.Bool("update", false, "write the golden playthroughs anew")

type table struct {
	match   *engine.Match
	players []agents.Agent
	names   []string
}

// seat takes players as "DECK AGENT".
func seat(t *testing.T, players ...string) (at table) {
	t.Helper()
	var compiled []engine.Deck
	for _, text := range players {
		name, agent, _ := strings.Cut(text, " ")
		list, err := decks.Load(name, cards.Builtin())
		if err != nil {
			t.Fatal(err)
		}
		deck, err := list.Compile(cards.Builtin(), decks.CompileOptions{})
		if err != nil {
			t.Fatal(err)
		}
		compiled, at.names = append(compiled, deck), append(at.names, fmt.Sprintf("%s (%s)", name, agent))
		at.players = append(at.players, map[string]agents.Agent{"random": &agents.Random{}, "heuristic": &agents.Heuristic{}}[agent])
	}
	var err error
	if at.match, err = engine.NewMatch(engine.DefaultSettings(), compiled...); err != nil {
		t.Fatal(err)
	}
	return at
}

func (at table) tell(seed uint64) *Story { return Game(at.match, seed, at.players, at.names) }

// These catch a change in the rules, the agents or the telling. Read the difference before accepting it.
func TestGoldenPlaythroughs(t *testing.T) {
	for name, players := range map[string][]string{
		"starters-random":             {"kylo-ren random", "rey random"},
		"starters-heuristic":          {"kylo-ren heuristic", "rey heuristic"},
		"galactic-struggle-heuristic": {"gs-villain heuristic", "gs-hero heuristic"},
		"free-for-all":                {"kylo-ren heuristic", "rey heuristic", "gs-hero heuristic"},
	} {
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			story := seat(t, players...).tell(1)
			for _, step := range story.Steps {
				step.Chances = nil // they change with every training
			}
			if err := story.Write(&got, false); err != nil {
				t.Fatal(err)
			}
			path := filepath.Join("testdata", name+".txt")
			if *update {
				if err := os.WriteFile(path, []byte(got.String()), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if change := diff.Diff(path, want, "now", []byte(got.String())); change != nil {
				t.Errorf("the game has changed; if that is meant, run go test ./internal/narrate -update\n%.3000s", change)
			}
		})
	}
}

func TestTellingAGameDoesNotChangeIt(t *testing.T) {
	at := seat(t, "gs-villain heuristic", "gs-hero random")
	for seed := range uint64(20) {
		story, want := at.tell(seed), agents.Play(new(engine.State), at.match, seed, at.players, nil)
		if story.Outcome != want || len(story.Moves) != int(want.Decisions) {
			t.Errorf("seed %d: told %+v in %d moves, played %+v", seed, story.Outcome, len(story.Moves), want)
		}
	}
}

func TestTheResourcesToldAddUpToThoseOnTheTable(t *testing.T) {
	change := regexp.MustCompile(`Player (\d) (gains|spends|loses) (\d+) resource`)
	at := seat(t, "kylo-ren heuristic", "rey heuristic")
	for seed := range uint64(20) {
		held := []int{2, 2} // by the rules of the set-up
		story := at.tell(seed)
		for _, step := range story.Steps[:len(story.Steps)-1] {
			for _, m := range change.FindAllStringSubmatch(strings.Join(step.Effects, " "), -1) {
				n, _ := strconv.Atoi(m[3])
				if m[2] != "gains" {
					n = -n
				}
				held[m[1][0]-'1'] += n
			}
			for p, side := range step.After.Sides {
				if side.Resources != held[p] {
					t.Fatalf("seed %d, %q: player %d has %d resources, and was told to have %d", seed, step.Text, p+1, side.Resources, held[p])
				}
			}
		}
	}
}

type brokenAgent struct{ agents.Heuristic }

func (a *brokenAgent) Choose(v engine.View) engine.Move {
	if v.Round() == 2 {
		panic("lost the plot")
	}
	return a.Heuristic.Choose(v)
}

func TestAGameThatPanicsIsToldAsFarAsItGot(t *testing.T) {
	at := seat(t, "kylo-ren heuristic", "rey heuristic")
	at.players[0] = &brokenAgent{}
	story := at.tell(1)
	if !story.Panicked || !strings.Contains(story.Result, "lost the plot") || story.Steps[len(story.Steps)-1].Round == 0 {
		t.Errorf("got %q after %d steps", story.Result, len(story.Steps))
	}
}

func TestFace(t *testing.T) {
	for side, want := range map[string]string{
		"2MD1": "2 melee, cost 1", "+1R": "+1 resource", "Sp": "special", "Sp1": "special, cost 1", "-": "blank",
		"3RDi1": "3 ranged, cost 1 indirect", "XID": "X indirect", "+2*": "+2",
	} {
		face, err := ir.ParseFace(side)
		if got := Face(face); err != nil || got != want {
			t.Errorf("%s is %q (%v), want %q", side, got, err, want)
		}
	}
}
