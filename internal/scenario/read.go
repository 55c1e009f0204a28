// Package scenario reads and runs scenarios: a position, some moves, the
// choices on offer, and the outcome. Every card and ruling is tested this way.
// docs/scenarios.md describes the format.
package scenario

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"holotable/engine"
	"holotable/internal/suggest"
)

// Limits on a file of scenarios.
const (
	MaxFileSize = 1 << 20
	maxNesting  = 12
	maxNumber   = 127
)

// Error is a fault in a scenario, or a way in which it failed.
type Error struct {
	File    string
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message) }

// Scenario is one position and what is to happen in it.
type Scenario struct {
	Name string
	// Card is the code or title of the card that it tests, if it says.
	Card string
	File string
	Line int

	root node
}

// node is a part of a YAML file. Its methods bail out with an *Error.
type node struct {
	*yaml.Node
	file string
}

var seatKeys = []string{"p1", "p2", "p3", "p4"}

var scenarioKeys = append([]string{
	"name", "card", "source", "rules", "alliances", "settings", "script", "setup", "game",
	"round", "turn", "passes", "luck", "steps", "expect",
}, seatKeys...)

// Parse reads a file that holds a list of scenarios, or just one.
func Parse(file, text string) (scenarios []*Scenario, err error) {
	defer catch(&err)
	if len(text) > MaxFileSize {
		return nil, &Error{file, 1, "the file is larger than 1 MiB; split it"}
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, syntaxError(file, err)
		}
		top := node{document.Content[0], file}
		top.checkShape(0)
		for _, n := range top.items() {
			n.only(scenarioKeys)
			s := &Scenario{Name: n.get("name").text(), Card: n.get("card").text(), File: file, Line: n.Line, root: n}
			scenarios = append(scenarios, s)
		}
	}
	if len(scenarios) == 0 {
		return nil, &Error{file, 1, "the file holds no scenario"}
	}
	return scenarios, nil
}

func syntaxError(file string, err error) *Error {
	fault := &Error{file, 1, strings.TrimPrefix(err.Error(), "yaml: ")}
	if place, cause, found := strings.Cut(fault.Message, ": "); found {
		if line, err := strconv.Atoi(strings.TrimPrefix(place, "line ")); err == nil {
			fault.Line, fault.Message = line, cause
		}
	}
	fault.Message = "this is not YAML: " + fault.Message + "; indent with spaces, and quote text that holds a comma or a colon"
	return fault
}

func catch(err *error) {
	if r := recover(); r != nil {
		fault, ok := r.(*Error)
		if !ok {
			panic(r)
		}
		*err = fault
	}
}

func (n node) failf(format string, args ...any) {
	panic(&Error{n.file, n.Line, fmt.Sprintf(format, args...)})
}

func (n node) checkShape(depth int) {
	if n.Kind == yaml.AliasNode {
		n.failf("aliases such as *%s are not read; write the part out", n.Value)
	}
	if depth > maxNesting {
		n.failf("this is nested more than %d deep", maxNesting)
	}
	for _, child := range n.Content {
		node{child, n.file}.checkShape(depth + 1)
	}
}

// present is false for a key that is missing or has no value.
func (n node) present() bool { return n.Kind != 0 && n.Tag != "!!null" }

// items is the elements of a list. Anything else is a list of itself.
func (n node) items() (items []node) {
	if n.Kind != yaml.SequenceNode {
		if n.present() {
			items = append(items, n)
		}
		return items
	}
	for _, child := range n.Content {
		items = append(items, node{child, n.file})
	}
	return items
}

// pairs goes through a mapping's keys and values.
func (n node) pairs(yield func(key, value node) bool) {
	if !n.present() {
		return
	}
	if n.Kind != yaml.MappingNode {
		n.failf("expected keys with values here, as in {resources: 2}")
	}
	seen := map[string]bool{}
	for i := 0; i+1 < len(n.Content); i += 2 {
		key := node{n.Content[i], n.file}
		if seen[key.text()] {
			key.failf("%q is given twice", key.text())
		}
		if seen[key.text()] = true; !yield(key, node{n.Content[i+1], n.file}) {
			return
		}
	}
}

func (n node) only(keys []string) {
	for key := range n.pairs {
		if !slices.Contains(keys, key.text()) {
			key.unknown("key", key.text(), keys)
		}
	}
}

func (n node) unknown(what, word string, known []string) {
	hint := suggest.Hint(word, known)
	if hint == "" {
		hint = "; expected one of: " + strings.Join(known, ", ")
	}
	n.failf("unknown %s %q%s", what, word, hint)
}

// get is a key's value. A missing one is not present, and has its mapping's line.
func (n node) get(name string) node {
	for key, value := range n.pairs {
		if key.text() == name {
			return value
		}
	}
	return node{&yaml.Node{Line: n.Line}, n.file}
}

func (n node) text() string {
	if !n.present() {
		return ""
	}
	if n.Kind != yaml.ScalarNode {
		n.failf("expected plain text here; quote it if it holds a colon or a comma, and write a blank side as \"-\"")
	}
	return strings.Join(strings.Fields(n.Value), " ")
}

func (n node) texts() (texts []string) {
	for _, item := range n.items() {
		texts = append(texts, item.text())
	}
	return texts
}

func (n node) numberIn(text string) int {
	number, err := strconv.Atoi(text)
	if err != nil || number < 0 || number > maxNumber {
		n.failf("expected a number from 0 to %d, not %q", maxNumber, text)
	}
	return number
}

func (n node) number(missing int) int {
	if !n.present() {
		return missing
	}
	return n.numberIn(n.text())
}

func (n node) truth() bool {
	var truth bool
	if n.present() && n.Decode(&truth) != nil {
		n.failf("expected true or false, not %q", n.Value)
	}
	return truth
}

func (n node) seatIn(text string, seats int) engine.Seat {
	i := slices.Index(seatKeys[:seats], text)
	if i < 0 {
		n.unknown("player", text, seatKeys[:seats])
	}
	return engine.Seat(i)
}
