package decks_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/ir"
)

func teamName(list []decks.Card) string {
	var names []string
	for _, c := range list {
		names = append(names, fmt.Sprint(c.Code, "×", c.Grade))
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

// teamsOf has the points of each legal team, for each library.
func teamsOf(t *testing.T, q decks.TeamQuery) []map[string]int {
	t.Helper()
	found, seen := make([]map[string]int, len(q.Libraries)), map[string]bool{}
	for i := range found {
		found[i] = map[string]int{}
	}
	err := decks.Teams(q, func(team *decks.Team) error {
		name := teamName(team.Cards)
		if seen[name] {
			return fmt.Errorf("%s came twice", name)
		}
		seen[name] = true
		for i, fit := range team.Fits {
			if fit.Legal {
				found[i][name] = fit.Points
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func requireTeams(t *testing.T, of string, got, want map[string]int) {
	t.Helper()
	for name, points := range want {
		if have, ok := got[name]; !ok || have != points {
			t.Fatalf("%s: %s is legal at %d points; found: %t, at %d", of, name, points, ok, have)
		}
	}
	for name := range got {
		if _, ok := want[name]; !ok {
			t.Fatalf("%s: %s is not legal", of, name)
		}
	}
}

func holding(teams map[string]int, code cards.Code) map[string]int {
	teams = maps.Clone(teams)
	maps.DeleteFunc(teams, func(name string, _ int) bool { return !strings.Contains(name, string(code)+"×") })
	return teams
}

func patched(texts ...string) *cards.Library {
	var patches []cards.Patch
	for _, text := range texts {
		patches = append(patches, must(lib.ParsePatch(text)))
	}
	return lib.Patched(0, patches...)
}

// awakeningsTeams knows the rules by itself, and tries every five seats, each
// empty or with any character. No six characters of Awakenings cost 30 or less.
func awakeningsTeams(lib *cards.Library) (teams map[string]int, characters []cards.Code) {
	type seat struct {
		*cards.Facts
		grade int
	}
	var options []seat
	for _, f := range lib.All() {
		if f.Set == "AW" && f.Type == ir.Character {
			characters = append(characters, f.Code)
			for i := range f.Points {
				options = append(options, seat{f, i + 1})
			}
		}
	}
	teams = map[string]int{}
	var fill func(team []seat, from int)
	fill = func(team []seat, from int) {
		points, legal := 0, len(team) > 0
		for i, s := range team {
			points += s.Points[s.grade-1]
			for _, other := range team[:i] {
				both := s.Traits.Flags | other.Traits.Flags
				legal = legal && both&(ir.Hero|ir.Villain) != ir.Hero|ir.Villain && (s.Title != other.Title || both&ir.Unique == 0)
			}
		}
		if legal && points <= 30 {
			var list []decks.Card
			for _, s := range team {
				list = append(list, decks.Card{Code: s.Code, Grade: s.grade})
			}
			teams[teamName(list)] = points
		}
		for i := from; i < len(options) && len(team) < 5; i++ {
			fill(append(team, options[i]), i)
		}
	}
	fill(nil, 0)
	return teams, characters
}

func TestTeamsMatchABruteForceOnAwakenings(t *testing.T) {
	format := must(decks.ParseFormat("aw.yaml", "sets: [AW]", lib))
	libs := []*cards.Library{lib, patched("01011.points=8/14")}
	before, characters := awakeningsTeams(libs[0])
	after, _ := awakeningsTeams(libs[1])
	if len(characters) != 24 {
		t.Fatalf("Awakenings has 24 characters, not %d", len(characters))
	}
	for _, code := range characters {
		got := teamsOf(t, decks.TeamQuery{Format: format, Libraries: libs, With: []cards.Code{code}})
		requireTeams(t, string(code), got[0], holding(before, code))
		requireTeams(t, string(code)+", patched", got[1], holding(after, code))
	}
	requireTeams(t, "all", teamsOf(t, decks.TeamQuery{Format: format, Libraries: libs[:1]})[0], before)
	t.Logf("%d teams, of which %d have Kylo Ren", len(before), len(holding(before, "01011")))
}

// The walk's short cuts must agree with the judge, among the cards that bend the rules.
func TestTeamsAgreeWithTheJudgeWhereRulesBend(t *testing.T) {
	format := must(decks.ParseFormat("f.yaml", "extends: printed\nbanned: [01004]\nrestricted: [01001, 08073]\npairs: [[01002, 01020]]", lib))
	judge := decks.NewReader(lib, format)
	for _, pool := range [][]cards.Code{
		{"09021", "22016", "09019", "16027", "01001", "01002", "01004", "01020", "08073", "05038", "18018", "18025", "15021"},
		{"01011", "01038", "11119", "22087", "22046", "12055", "25015", "13002A", "01037", "15004A", "13007A", "22031", "22004", "12056", "12081"},
	} {
		var characters, plots []decks.Card
		for _, code := range pool {
			f, _ := lib.Facts(code)
			for i := range f.Points {
				if c := (decks.Card{Code: code, Grade: i + 1}); f.Type == ir.Plot {
					plots = append(plots, c)
				} else {
					characters = append(characters, c)
				}
			}
		}
		want := map[string]int{}
		var fill func(team []decks.Card, from, size int)
		fill = func(team []decks.Card, from, size int) {
			if d := (&decks.Deck{Cards: team}); len(must(judge.Gaps(d)).Problems) == 0 {
				want[teamName(team)] = must(d.Check(lib, format)).Points
			}
			for i := from; i < len(characters) && size < 4; i++ {
				fill(append(slices.Clip(team), characters[i]), i, size+1)
			}
		}
		fill(nil, 0, 0)
		for _, plot := range plots {
			fill([]decks.Card{plot}, 0, 0)
		}
		q := decks.TeamQuery{Format: format, Libraries: []*cards.Library{lib}, Among: func(code cards.Code) bool { return slices.Contains(pool, code) }}
		upToFour := func() map[string]int {
			got := teamsOf(t, q)[0]
			maps.DeleteFunc(got, func(name string, _ int) bool {
				size := strings.Count(name, "×")
				return size > 5 || size == 5 && !slices.ContainsFunc(plots, func(c decks.Card) bool { return strings.Contains(name, string(c.Code)) })
			})
			return got
		}
		requireTeams(t, "all", upToFour(), want)
		for _, code := range pool {
			q.With = []cards.Code{code}
			requireTeams(t, string(code), upToFour(), holding(want, code))
		}
	}
}

func TestAPlotThatAllowsAnotherMustBeNamed(t *testing.T) {
	pool := []cards.Code{"01010", "15101", "18025"}
	q := decks.TeamQuery{Libraries: []*cards.Library{lib}, With: pool[:1], Among: func(code cards.Code) bool { return slices.Contains(pool, code) }}
	if got := holding(teamsOf(t, q)[0], "15101"); len(got) > 0 {
		t.Errorf("unasked: %v", got)
	}
	// Darth Vader costs 16/21, and the plot -10. The other plot is red, and he is not.
	q.With = pool[:2]
	requireTeams(t, "asked", teamsOf(t, q)[0], map[string]int{"01010×1 15101×1": 6, "01010×2 15101×1": 11})
}

func TestAPatchToThePrintedPointsOverridesTheFormat(t *testing.T) {
	format := must(decks.ParseFormat("f.yaml", "points: {01011: 9/12}", lib))
	if got := must(decks.NewReader(patched("01011.points=10/13"), format).Points("01011")); !slices.Equal(got, []int{10, 13}) {
		t.Errorf("got %v", got)
	}
}

// BenchmarkTeams takes a hard case: a cheap character that several others discount, among all cards.
func BenchmarkTeams(b *testing.B) {
	q := decks.TeamQuery{Libraries: []*cards.Library{lib}, With: []cards.Code{"05009"}}
	for b.Loop() {
		teams := 0
		if err := decks.Teams(q, func(*decks.Team) error { teams++; return nil }); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(teams), "teams")
	}
}
