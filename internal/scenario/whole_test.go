package scenario_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"holotable/agents"
	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
	"holotable/internal/scenario"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// checkMoments plays a game at random, and reads back the positions written for some of its moments.
func checkMoments(t *testing.T, library *cards.Library, whole scenario.Whole) (midAbility int) {
	t.Helper()
	var patches []cards.Patch
	for _, text := range whole.Patches {
		patches = append(patches, must(library.ParsePatch(text)))
	}
	var compiled []engine.Deck
	for i, deck := range whole.Decks {
		compiled = append(compiled, must(deck.Compile(library.Patched(i+1, patches...), decks.CompileOptions{})))
	}
	match, state, agent := must(engine.NewMatch(whole.Settings, compiled...)), new(engine.State), new(agents.Random)
	agent.Start(whole.Seed)
	var moves []engine.Move
	for state.Start(match, whole.Seed, nil); !state.Over(); {
		inAbility := state.Decision().Topic == engine.Ability && midAbility < 2
		if inAbility {
			midAbility++
		}
		if inAbility || len(moves)%200 == 0 {
			text := must(whole.Position("a moment", library, match, moves))
			read := must(must(scenario.Parse("moment.yaml", text))[0].Play(cards.Builtin(), scenario.Options{})).State
			if read.Decision() != state.Decision() || !slices.Equal(read.Moves(nil), state.Moves(nil)) || !reflect.DeepEqual(future(read), future(state)) {
				t.Fatalf("seed %d: moment %d reads back as another game:\n%s", whole.Seed, len(moves)+1, text)
			}
		}
		moves = append(moves, agent.Choose(state.View(state.Decision().Seat)))
		state.Apply(moves[len(moves)-1])
	}
	return midAbility
}

// future is the rest of a game under fixed choices, which any difference in cards or luck would soon change.
func future(from *engine.State) (moves []engine.Move) {
	s, agent := new(engine.State), new(agents.Random)
	for s.CopyFrom(from); !s.Over(); s.Apply(moves[len(moves)-1]) {
		moves = append(moves, agent.Choose(s.View(s.Decision().Seat)))
	}
	return moves
}

func TestAnyMomentOfARandomGameReadsBackExactly(t *testing.T) {
	generator, midAbility := must(decks.NewGenerator(cards.Builtin())), 0
	for seed := range uint64(6) {
		whole := scenario.Whole{Seed: ^seed, Settings: engine.DefaultSettings()}
		for seat := range 2 + seed%3 {
			whole.Decks = append(whole.Decks, must(generator.Deck(4*seed+seat, decks.GenerateOptions{})))
		}
		midAbility += checkMoments(t, cards.Builtin(), whole)
	}
	if midAbility == 0 {
		t.Error("no moment was in the middle of an ability")
	}
}

func TestAPositionCarriesScriptsPatchesBlanksAndKeys(t *testing.T) {
	script := cards.Script{Name: "own.holo", Text: "card 90001 \"Wind: #1\"\n  neutral gray event  cost 0\n  play:\n    gain 2 resources\n"}
	library := must(cards.Builtin().With(script))
	reader := decks.NewReader(library, nil)
	varied := must(reader.Vary(must(reader.Load("kylo-ren")), []string{"1x Take Cover"}, []string{"1x 90001"}))
	settings := engine.DefaultSettings()
	settings.Edition, settings.Income = engine.FFGLaunch, 3
	checkMoments(t, library, scenario.Whole{
		Seed: 5, Settings: settings, Patches: []string{"1:01011.health=14"}, Scripts: []cards.Script{script},
		Decks: []*decks.Deck{must(varied.Blanked(library, "01059")), must(reader.Load("rey"))},
	})
}

func TestFaultyWholeGames(t *testing.T) {
	for text, want := range map[string]string{
		"game: {decks: [[01011], [01038]]}":                        "needs a seed",
		"game: {seed: 1, decks: [[01011], [99999]]}":               "no card 99999",
		"game: {seed: 1, decks: [[01011 elite], [01038]]}":         "expected a card as",
		"game: {seed: 1, decks: [[01011], [01038]]}\nround: 2":     `"round" cannot go with "game"`,
		"game: {seed: 1, patch: [01011.luck=1], decks: [[01011]]}": "luck",
		"game: {seed: 1, decks: [[01011]]}":                        "a.yaml:1:",
	} {
		_, err := must(scenario.Parse("a.yaml", text))[0].Play(cards.Builtin(), scenario.Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
