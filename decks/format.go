package decks

import (
	"embed"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"holotable/cards"
	"holotable/internal/suggest"
	"holotable/internal/textfile"
)

// Format is a set of rules for which decks are legal. It never changes, and is
// safe to share.
type Format struct {
	// Name is short, as --format takes it: "ARHS".
	Name string
	// Title describes it: "ARH Standard".
	Title string
	// Date is the date of its lists, if it has any.
	Date string

	text                 string
	anyOf                []*Format
	lawless              bool
	kinds                []string
	deckSize, teamPoints int
	sets                 map[string]bool // nil for every set

	// Cards go by their originals.
	points             map[cards.Code][]int
	banned, restricted map[cards.Code]bool
	pairs              [][2]cards.Code
}

//go:embed formats/*.yaml
var formatFiles embed.FS

// Of equally good formats, "any" prefers the earlier.
var formatNames = []string{"printed", "ARHS", "INF", "STD", "TRI", "FFGInf", "starter"}

var builtinFormats = sync.OnceValue(func() (formats []*Format) {
	for _, name := range formatNames {
		var f *Format
		text, err := formatFiles.ReadFile("formats/" + name + ".yaml")
		if err == nil {
			f, err = parseFormat(name, string(text), cards.Builtin(), nil)
		}
		if err != nil {
			panic(fmt.Sprintf("a built-in format is faulty: %v", err))
		}
		formats = append(formats, f)
	}
	return formats
})

func printed() *Format { return builtinFormats()[0] }

// Formats lists the built-in formats that "any" chooses from.
func Formats() []*Format { return slices.Clone(builtinFormats()) }

// LoadFormat finds a built-in format, "any" (also for "") or "none", or else
// reads a format file.
func LoadFormat(arg string, lib *cards.Library) (*Format, error) {
	switch {
	case arg == "" || strings.EqualFold(arg, "any"):
		return &Format{Name: "any", Title: "Any built-in format", anyOf: builtinFormats()}, nil
	case strings.EqualFold(arg, "none"):
		return &Format{Name: "none", Title: "No construction rules", anyOf: builtinFormats(), lawless: true}, nil
	}
	if f := formatNamed(arg, builtinFormats()); f != nil {
		return f, nil
	}
	if _, err := os.Stat(arg); os.IsNotExist(err) {
		names := append([]string{"any", "none"}, formatNames...)
		return nil, fmt.Errorf("no format or file %q%s", arg, hintOrList(arg, "formats", names))
	}
	text, err := textfile.Load(arg, textfile.MiB)
	if err != nil {
		return nil, err
	}
	return ParseFormat(arg, text, lib)
}

// ParseFormat reads the text of a format file. The path is for error messages.
func ParseFormat(path, text string, lib *cards.Library) (*Format, error) {
	f, err := parseFormat(path, text, lib, builtinFormats())
	if err == nil {
		f.text = text
	}
	return f, err
}

// Text is the file that a user's format came from, for ParseFormat to read
// again. It is empty for the formats that LoadFormat knows by name.
func (f *Format) Text() string { return f.text }

// IsOne is false for "any" and "none", which have no sets, points or lists of their own.
func (f *Format) IsOne() bool { return f.anyOf == nil }

func formatNamed(name string, formats []*Format) *Format {
	for _, f := range formats {
		if strings.EqualFold(name, f.Name) || strings.EqualFold(name, f.Title) {
			return f
		}
	}
	return nil
}

// choices lists the formats of which a deck must meet one.
func (f *Format) choices() []*Format {
	switch {
	case f == nil:
		return builtinFormats()
	case f.anyOf != nil:
		return f.anyOf
	}
	return []*Format{f}
}

// pointsOf is a card's point values in the format. A designer's change stands
// in every format, or it could not be tried there.
func (f *Format) pointsOf(c *card) []int {
	if points := f.points[c.original]; points != nil && !c.repriced {
		return points
	}
	return c.Points
}

func (f *Format) hasSetOf(c *card) bool {
	return f.sets == nil || slices.ContainsFunc(c.sets, func(set string) bool { return f.sets[set] })
}

func (f *Format) isKindFor(c *card) bool {
	return c.rules.Format == "" || slices.Contains(f.kinds, c.rules.Format)
}

// admits reports whether any deck of the format could start with the card.
func (f *Format) admits(c *card) bool {
	return !f.banned[c.original] && f.hasSetOf(c) && f.isKindFor(c) && c.mayStart()
}

// hintOrList suggests the nearest name, or else lists them all.
func hintOrList(word, what string, names []string) string {
	if hint := suggest.Hint(word, names); hint != "" {
		return hint
	}
	return fmt.Sprintf("; the %s are %s", what, strings.Join(names, ", "))
}
