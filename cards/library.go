// Package cards is the card library. It knows the facts of every printed card,
// and compiles the scripts of those that are playable. Designers add or replace
// cards with scripts of their own; docs/cards.md describes the language.
package cards

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"holotable/engine"
	"holotable/internal/ir"
	"holotable/internal/script"
)

// Code identifies one printing of a card, or one side of it: "01011", "13001B".
type Code = ir.Code

// Facts are what a card's frame shows: its title, type, cost, die and so on.
type Facts = ir.Facts

// Set names a set of cards.
type Set = script.Set

// Script is the text of one file of card scripts.
type Script struct {
	Name string // for error messages
	Text string
}

// Library is a collection of cards. It never changes, and is safe to share.
type Library struct {
	declared map[Code]*script.Source // as written
	sources  map[Code]*script.Source // with reprints filled in
	all      []*Facts
	sets     []Set
	added    []Script
	patches  []Patch  // those that Patched has applied
	compiled sync.Map // of *engine.Definition, by Code
}

//go:embed sets/sets.holo sets/*/*.holo
var builtinFiles embed.FS

// Builtin is the library of the printed cards.
func Builtin() *Library { return builtin() }

var builtin = sync.OnceValue(func() *Library {
	var scripts []Script
	err := fs.WalkDir(builtinFiles, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := builtinFiles.ReadFile(name)
		scripts = append(scripts, Script{path.Join("cards", name), string(text)})
		return err
	})
	l := &Library{declared: map[Code]*script.Source{}}
	if err == nil {
		_, err = l.add(scripts)
	}
	if err != nil {
		panic(fmt.Sprintf("a built-in card is faulty: %v", err))
	}
	return l
})

// With is the library with more cards, which replace any of the same code.
// Every one of them is compiled, so that a fault shows at once.
func (l *Library) With(scripts ...Script) (*Library, error) {
	if len(scripts) == 0 {
		return l, nil
	}
	more := &Library{declared: maps.Clone(l.declared), sets: slices.Clone(l.sets), added: slices.Concat(l.added, scripts)}
	codes, err := more.add(scripts)
	if err != nil {
		return nil, err
	}
	for _, code := range codes {
		card, err := more.Compile(code)
		if err != nil {
			return nil, err
		}
		for _, named := range slices.Concat(card.Flips, card.Brings, card.Names) {
			if more.sources[named] == nil {
				return nil, more.sources[code].Head.Errorf(0, "%s names the card %s, and there is no such card", card.Title, named)
			}
		}
	}
	return more, nil
}

// Added lists the scripts that With has added to the built-in cards.
func (l *Library) Added() []Script { return slices.Clone(l.added) }

func (l *Library) add(scripts []Script) (codes []Code, err error) {
	fresh := make(map[Code]*script.Source)
	for _, s := range scripts {
		file, err := script.Parse(s.Name, s.Text)
		if err != nil {
			return nil, err
		}
		l.sets = append(l.sets, file.Sets...)
		for _, source := range file.Cards {
			if first := fresh[source.Code]; first != nil {
				return nil, source.Head.Errorf(0, "the code %s is already used at %s:%d; give each card its own", source.Code, first.Head.File, first.Head.Number)
			}
			fresh[source.Code], l.declared[source.Code] = source, source
			codes = append(codes, source.Code)
		}
	}
	l.sources = make(map[Code]*script.Source, len(l.declared))
	for _, code := range slices.Sorted(maps.Keys(l.declared)) {
		source, err := l.complete(l.declared[code], 0)
		if err != nil {
			return nil, err
		}
		l.sources[code] = source
		l.all = append(l.all, &source.Facts)
		if !slices.ContainsFunc(l.sets, func(s Set) bool { return s.Code == source.Set }) {
			l.sets = append(l.sets, Set{Code: source.Set, Name: source.Set})
		}
	}
	return codes, nil
}

const maxReprintChain = 8

// complete fills in a reprint from the card that it reprints.
func (l *Library) complete(source *script.Source, depth int) (*script.Source, error) {
	if source.Reprints == "" {
		return source, nil
	}
	earlier := l.declared[source.Reprints]
	if earlier == nil {
		return nil, source.Head.Errorf(0, "%s reprints %s, and there is no such card", source.Title, source.Reprints)
	}
	if depth == maxReprintChain {
		return nil, source.Head.Errorf(0, "following the reprints of %s never leads to an original", source.Title)
	}
	original, err := l.complete(earlier, depth+1)
	if err != nil {
		return nil, err
	}
	reprint := *source
	reprint.Inherit(original)
	return &reprint, nil
}

// All lists every card, reprints included, in the order of their codes.
func (l *Library) All() []*Facts { return slices.Clone(l.all) }

// Sets lists the sets in the order of their release, and then any others.
func (l *Library) Sets() []Set { return slices.Clone(l.sets) }

// Facts finds a card by its code.
func (l *Library) Facts(code Code) (*Facts, bool) {
	if source := l.sources[code]; source != nil {
		return &source.Facts, true
	}
	return nil, false
}

// Original is the first printing of a card.
func (l *Library) Original(code Code) Code {
	for source := l.sources[code]; source != nil && source.Reprints != ""; source = l.sources[code] {
		code = source.Reprints
	}
	return code
}

// Source is a card's script, or nil if there is no such card.
func (l *Library) Source(code Code) *script.Source { return l.sources[code] }

// Compile compiles a card, whether or not it is playable: a draft has its die
// and no abilities.
func (l *Library) Compile(code Code) (*engine.Definition, error) {
	source := l.sources[code]
	if source == nil {
		return nil, fmt.Errorf("there is no card %s", code)
	}
	known, ok := l.compiled.Load(code)
	if !ok {
		card, err := source.Compile()
		if err != nil {
			return card, err
		}
		known, _ = l.compiled.LoadOrStore(code, card)
	}
	card := *known.(*engine.Definition) // the caller may change its facts
	return &card, nil
}

// Reserve compiles the other cards that some cards can turn into or bring into
// a game, for engine.Deck.Reserve.
func (l *Library) Reserve(cards []*engine.Definition) ([]*engine.Definition, error) {
	reached := slices.Clone(cards)
	for i := 0; i < len(reached); i++ {
		for _, code := range slices.Concat(reached[i].Flips, reached[i].Names) {
			if slices.ContainsFunc(reached, func(c *engine.Definition) bool { return c.Code == code }) {
				continue
			}
			card, err := l.Compile(code)
			if err != nil {
				return nil, err
			}
			reached = append(reached, card)
		}
	}
	return reached[len(cards):], nil
}

// Printing says where a card was printed: "Awakenings #59".
func (l *Library) Printing(f *Facts) string {
	set := l.sets[slices.IndexFunc(l.sets, func(s Set) bool { return s.Code == f.Set })]
	return strings.TrimSuffix(fmt.Sprintf("%s #%d", set.Name, f.Position), " #0")
}
