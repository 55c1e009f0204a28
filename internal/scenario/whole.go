package scenario

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
)

// Whole is a game from its very start. With the moves made so far it gives any
// moment exactly, lasting effects and half-resolved abilities included.
type Whole struct {
	Seed     uint64
	Settings engine.Settings
	Decks    []*decks.Deck
	Patches  []string
	Scripts  []cards.Script
}

// Watch names the moves of a game that is played elsewhere.
func Watch(s *engine.State) *Game { return &Game{State: s} }

// boardKeys lay out a position, which a whole game reaches by its steps instead.
var boardKeys = append([]string{"setup", "round", "turn", "passes", "luck"}, seatKeys...)

// startWhole starts the game that the key "game" describes.
func (g *Game) startWhole(n node) {
	n.only([]string{"seed", "decks", "patch"})
	for _, key := range boardKeys {
		if other := g.scenario.root.get(key); other.present() {
			other.failf(`%q cannot go with "game", whose seed and steps decide the position`, key)
		}
	}
	seed, err := strconv.ParseUint(n.get("seed").text(), 10, 64)
	if err != nil {
		n.get("seed").failf("a game needs a seed, which is a whole number")
	}
	var patches []cards.Patch
	for _, item := range n.get("patch").items() {
		patch, err := g.library.ParsePatch(item.text())
		if err != nil {
			item.failf("%v", err)
		}
		patches = append(patches, patch)
	}
	var compiled []engine.Deck
	for i, list := range n.get("decks").items() {
		deck, err := g.readDeck(list).Compile(g.library.Patched(i+1, patches...), decks.CompileOptions{AllowMissing: true})
		if err != nil {
			list.failf("%v", err)
		}
		compiled = append(compiled, deck)
	}
	match, err := engine.NewMatch(g.settings(), compiled...)
	if err != nil {
		n.failf("%v", err)
	}
	g.seats = len(compiled)
	g.State.Start(match, seed, nil)
}

var listedCard = regexp.MustCompile(`^(\S+)(?: grade ([1-4]))?( aside)?( blank)?(?: key (\d{1,20}))?$`)

func (g *Game) readDeck(list node) *decks.Deck {
	deck := &decks.Deck{Name: "the deck"}
	items := list.items()
	if len(items) > decks.MaxCards {
		list.failf("a deck holds at most %d cards", decks.MaxCards)
	}
	for _, item := range items {
		m := listedCard.FindStringSubmatch(item.text())
		if m == nil {
			item.failf(`expected a card as "CODE [grade N] [aside] [blank] [key N]", not %q`, item.text())
		}
		c := decks.Card{Code: cards.Code(m[1]), Grade: 1, Aside: m[3] != "", Blank: m[4] != ""}
		if _, known := g.library.Facts(c.Code); !known {
			item.failf(`there is no card %s; a card of your own needs its script under "script"`, c.Code)
		}
		if m[2] != "" {
			c.Grade = item.numberIn(m[2])
		}
		if c.Key = usualKey(g.library, deck.Cards, c.Code); m[5] != "" {
			key, err := strconv.ParseUint(m[5], 10, 64)
			if err != nil {
				item.failf("the key %s is too large", m[5])
			}
			c.Key = engine.ChanceKey(key)
		}
		deck.Cards = append(deck.Cards, c)
	}
	return deck
}

func usualKey(library *cards.Library, earlier []decks.Card, code cards.Code) engine.ChanceKey {
	code, copies := library.Original(code), 0
	for _, c := range earlier {
		if library.Original(c.Code) == code {
			copies++
		}
	}
	return engine.KeyOf(code, copies)
}

// Position writes the moment after some moves as a scenario. The match must be the game's own.
func (w Whole) Position(name string, library *cards.Library, match *engine.Match, moves []engine.Move) (string, error) {
	type game struct {
		Seed  uint64         `yaml:"seed"`
		Patch []string       `yaml:"patch,omitempty"`
		Decks [][]*yaml.Node `yaml:"decks"`
	}
	file := struct {
		Name      string              `yaml:"name"`
		Rules     string              `yaml:"rules"`
		Alliances bool                `yaml:"alliances,omitempty"`
		Settings  map[string]int      `yaml:"settings,flow"`
		Script    []string            `yaml:"script,omitempty"`
		Game      game                `yaml:"game"`
		Steps     []map[string]string `yaml:"steps,omitempty"`
	}{
		Name: name, Rules: w.Settings.Edition.String(), Alliances: w.Settings.Alliances, Game: game{Seed: w.Seed, Patch: w.Patches},
		Settings: map[string]int{
			"starting_resources": w.Settings.StartingResources, "income": w.Settings.Income,
			"hand_size": w.Settings.HandSize, "setup_shields": w.Settings.SetupShields,
		},
	}
	for _, script := range w.Scripts {
		file.Script = append(file.Script, script.Text)
	}
	for _, deck := range w.Decks {
		file.Game.Decks = append(file.Game.Decks, listDeck(library, deck))
	}
	g := Watch(new(engine.State))
	g.State.Start(match, w.Seed, nil)
	for _, m := range moves {
		i := slices.Index(g.State.Moves(nil), m)
		file.Steps = append(file.Steps, map[string]string{seatKeys[g.State.Decision().Seat]: g.DistinctOffers()[i]})
		g.State.ApplyAt(i)
	}
	var b strings.Builder
	encoder := yaml.NewEncoder(&b)
	encoder.SetIndent(2)
	err := encoder.Encode(file)
	return b.String(), err
}

func listDeck(library *cards.Library, deck *decks.Deck) (list []*yaml.Node) {
	for i, c := range deck.Cards {
		item := &yaml.Node{Kind: yaml.ScalarNode, Value: string(c.Code)}
		if c.Grade > 1 {
			item.Value += fmt.Sprint(" grade ", c.Grade)
		}
		if c.Aside {
			item.Value += " aside"
		}
		if c.Blank {
			item.Value += " blank"
		}
		if c.Key != usualKey(library, deck.Cards[:i], c.Code) {
			item.Value += fmt.Sprint(" key ", uint64(c.Key))
		}
		if facts, known := library.Facts(c.Code); known {
			item.LineComment = strings.Join(strings.Fields(facts.Title), " ")
		}
		list = append(list, item)
	}
	return list
}

// DistinctOffers names the moves on offer so that a step can pick any of them:
// the second of one name is "NAME [2]".
func (g *Game) DistinctOffers() []string {
	names, seen := g.offers(), map[string]int{}
	for i, name := range names {
		name = strings.Join(strings.Fields(name), " ")
		names[i] = name
		if seen[strings.ToLower(name)]++; seen[strings.ToLower(name)] > 1 {
			names[i] = fmt.Sprintf("%s [%d]", name, seen[strings.ToLower(name)])
		}
	}
	return names
}
