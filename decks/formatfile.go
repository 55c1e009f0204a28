package decks

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"holotable/cards"
	"holotable/internal/script"
	"holotable/internal/textfile"
)

const (
	usualDeckSize   = 30
	usualTeamPoints = 30
	maxFormatNumber = 100
)

var (
	listKeys   = []string{"sets", "points", "banned", "restricted", "pairs"}
	formatKeys = append([]string{"name", "title", "date", "extends", "kinds", "deck_size", "team_points", "without"}, listKeys...)
)

// A formatFile is a format being read. It gathers every fault.
type formatFile struct {
	*Format
	path   string
	lib    *cards.Library
	faults []error
}

func parseFormat(path, text string, lib *cards.Library, bases []*Format) (*Format, error) {
	root, err := formatDocument(path, text)
	if err != nil {
		return nil, err
	}
	f := &formatFile{path: path, lib: lib, Format: &Format{
		deckSize: usualDeckSize, teamPoints: usualTeamPoints,
		points: map[cards.Code][]int{}, banned: map[cards.Code]bool{}, restricted: map[cards.Code]bool{},
	}}
	keys := f.mapping(root, formatKeys)
	if node := keys["extends"]; node != nil {
		f.extend(node, bases)
	}
	f.Name, f.Title = stem(path), ""
	f.settings(keys)
	if node := keys["without"]; node != nil {
		f.takeAway(f.mapping(node, listKeys))
	}
	f.add(keys)
	if err := errors.Join(f.faults...); err != nil {
		return nil, err
	}
	return f.Format, nil
}

// formatDocument reads the one document of a file.
func formatDocument(path, text string) (root *yaml.Node, err error) {
	decoder := yaml.NewDecoder(strings.NewReader(strings.ReplaceAll(oddSpaces.Replace(text), "\t", "  ")))
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF) && root == nil:
			return nil, fmt.Errorf(`%s: the file is empty; a format starts with a line like "extends: ARHS"`, path)
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, textfile.YAMLError(path, err)
		case document.Content[0].Tag == "!!null":
		case root != nil:
			return nil, fmt.Errorf("%s:%d: a second document starts here; give each format its own file", path, document.Content[0].Line)
		default:
			root = document.Content[0]
		}
	}
}

func (f *formatFile) fault(at *yaml.Node, format string, args ...any) {
	if len(f.faults) < maxFaults {
		f.faults = append(f.faults, fmt.Errorf("%s:%d: %s", f.path, at.Line, fmt.Sprintf(format, args...)))
	}
}

func (f *formatFile) extend(node *yaml.Node, bases []*Format) {
	base := formatNamed(node.Value, bases)
	if base == nil {
		f.fault(node, "no built-in format %q%s", node.Value, hintOrList(node.Value, "formats", formatNames))
		return
	}
	*f.Format = *base
	f.sets, f.points, f.pairs = maps.Clone(base.sets), maps.Clone(base.points), slices.Clone(base.pairs)
	f.banned, f.restricted, f.kinds = maps.Clone(base.banned), maps.Clone(base.restricted), slices.Clone(base.kinds)
}

func (f *formatFile) settings(keys map[string]*yaml.Node) {
	text := func(key string, into *string) {
		if node := keys[key]; node != nil && node.Value != "" {
			*into = node.Value
		}
	}
	text("name", &f.Name)
	text("title", &f.Title)
	text("date", &f.Date)
	number := func(key string, into *int) {
		if node := keys[key]; node != nil {
			var err error
			if *into, err = strconv.Atoi(node.Value); err != nil || *into < 1 || *into > maxFormatNumber {
				f.fault(node, "%s must be a whole number from 1 to %d", key, maxFormatNumber)
			}
		}
	}
	number("deck_size", &f.deckSize)
	number("team_points", &f.teamPoints)
	for _, node := range f.list(keys["kinds"]) {
		f.kinds = append(f.kinds, strings.ToLower(node.Value))
	}
}

func (f *formatFile) add(keys map[string]*yaml.Node) {
	for _, node := range f.list(keys["sets"]) {
		if f.sets == nil {
			f.sets = map[string]bool{}
		}
		f.sets[f.set(node)] = true
	}
	for _, node := range f.list(keys["banned"]) {
		f.banned[f.card(node)] = true
	}
	for _, node := range f.list(keys["restricted"]) {
		f.restricted[f.card(node)] = true
	}
	for _, node := range f.list(keys["pairs"]) {
		f.pairs = append(f.pairs, f.pair(node))
	}
	given := map[cards.Code][]int{}
	for entry := range slices.Chunk(f.entries(keys["points"]), 2) {
		code := f.card(entry[0])
		points, err := script.ParsePoints(strings.NewReplacer(" / ", "/", " /", "/", "/ ", "/").Replace(entry[1].Value))
		switch facts, ok := f.lib.Facts(code); {
		case err != nil:
			f.fault(entry[1], "%v", err)
		case !ok:
		case len(facts.Points) == 0:
			f.fault(entry[0], "%s has no points to change", label(facts))
		case len(points) > len(facts.Points):
			f.fault(entry[1], "%s has the points %s; give no more values than that", label(facts), script.PointsText(facts.Points))
		case given[code] != nil && !slices.Equal(given[code], points):
			f.fault(entry[0], "%s has other points above; keep one line", label(facts))
		}
		f.points[code], given[code] = points, points
	}
}

func (f *formatFile) takeAway(keys map[string]*yaml.Node) {
	for _, node := range f.list(keys["sets"]) {
		if f.sets == nil {
			f.sets = map[string]bool{}
			for _, set := range f.lib.Sets() {
				f.sets[set.Code] = true
			}
		}
		drop(f, node, f.sets, f.set(node))
	}
	for _, node := range f.list(keys["points"]) {
		drop(f, node, f.points, f.card(node))
	}
	for _, node := range f.list(keys["banned"]) {
		drop(f, node, f.banned, f.card(node))
	}
	for _, node := range f.list(keys["restricted"]) {
		drop(f, node, f.restricted, f.card(node))
	}
	for _, node := range f.list(keys["pairs"]) {
		if i := slices.Index(f.pairs, f.pair(node)); i >= 0 {
			f.pairs = slices.Delete(f.pairs, i, i+1)
		} else {
			f.fault(node, "the format that this extends has no such pair")
		}
	}
}

func drop[K ~string, V any](f *formatFile, at *yaml.Node, list map[K]V, key K) {
	if _, ok := list[key]; !ok && key != "" {
		f.fault(at, "%s is not on that list of the format that this extends", at.Value)
	}
	delete(list, key)
}

// entries lists a mapping's keys and values in turn.
func (f *formatFile) entries(node *yaml.Node) []*yaml.Node {
	if node == nil || node.Tag == "!!null" {
		return nil
	}
	if node.Kind != yaml.MappingNode {
		f.fault(node, `expected lines like "key: value"`)
		return nil
	}
	return node.Content
}

func (f *formatFile) mapping(node *yaml.Node, known []string) map[string]*yaml.Node {
	values := map[string]*yaml.Node{}
	for entry := range slices.Chunk(f.entries(node), 2) {
		switch key := strings.ToLower(entry[0].Value); {
		case !slices.Contains(known, key):
			f.fault(entry[0], "unknown key %q%s", key, hintOrList(key, "keys", known))
		case values[key] != nil:
			f.fault(entry[0], "%q is given twice; join the two", key)
		default:
			values[key] = entry[1]
		}
	}
	return values
}

// list takes a lone value for a list of one.
func (f *formatFile) list(node *yaml.Node) []*yaml.Node {
	switch {
	case node == nil || node.Tag == "!!null":
		return nil
	case node.Kind == yaml.SequenceNode:
		return node.Content
	case node.Kind == yaml.ScalarNode:
		return []*yaml.Node{node}
	}
	f.fault(node, "expected a list, like [a, b]")
	return nil
}

func (f *formatFile) set(node *yaml.Node) string {
	var names []string
	for _, set := range f.lib.Sets() {
		if strings.EqualFold(node.Value, set.Code) || strings.EqualFold(node.Value, set.Name) {
			return set.Code
		}
		names = append(names, set.Code, set.Name)
	}
	f.fault(node, "no set %q%s", node.Value, hintOrList(node.Value, "sets", distinct(names)))
	return ""
}

func (f *formatFile) card(node *yaml.Node) cards.Code {
	if node.Kind != yaml.ScalarNode {
		f.fault(node, "expected one card, by its code or its name")
		return ""
	}
	found, err := f.lib.FindOne(node.Value)
	if err != nil {
		f.fault(node, "%v", err)
		return ""
	}
	return f.lib.Original(found.Code)
}

func (f *formatFile) pair(node *yaml.Node) [2]cards.Code {
	if node.Kind != yaml.SequenceNode || len(node.Content) != 2 {
		f.fault(node, "a pair is two cards, as in: - [11056, 11077]")
		return [2]cards.Code{}
	}
	a, b := f.card(node.Content[0]), f.card(node.Content[1])
	return [2]cards.Code{min(a, b), max(a, b)}
}
