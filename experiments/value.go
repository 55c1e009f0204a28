package experiments

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A value is part of a config. Its methods read it as a type, and note a fault
// if it is not one. They go by its text, so that 01011 is no octal number.
type value struct {
	node   *yaml.Node // nil if the key is absent
	key    string
	config *Config
	faults *[]error
}

// maxConfigFaults is how many faults of one config are reported.
const maxConfigFaults = 20

// inFile is false for a value that a flag or an argument gave.
func (v value) inFile() bool { return v.node != nil && v.node.Line > 0 }

// fault notes what is wrong with a value. For one that is absent it does
// nothing, as its absence has been noted if it matters.
func (v value) fault(format string, args ...any) {
	if v.node == nil {
		return
	}
	err := fmt.Errorf(format, args...)
	if v.inFile() {
		err = fmt.Errorf("%s:%d: %w", v.config.path, v.node.Line, err)
	}
	if len(*v.faults) < maxConfigFaults && !slices.ContainsFunc(*v.faults, func(e error) bool { return e.Error() == err.Error() }) {
		*v.faults = append(*v.faults, err)
	}
}

// check notes an error, and reports whether there was none.
func (v value) check(err error) bool {
	if err != nil {
		v.fault("%w", err)
	}
	return err == nil
}

// name is the value's key, or its flag.
func (v value) name() string {
	if v.inFile() {
		return v.key
	}
	return "--" + strings.ReplaceAll(v.key, "_", "-")
}

func (v value) child(key string, node *yaml.Node) value {
	v.key, v.node = key, resolved(node)
	return v
}

func (v value) given() bool { return v.node != nil && v.node.Tag != "!!null" }

func (v value) isMapping() bool { return v.given() && v.node.Kind == yaml.MappingNode }

// text is empty if the value is absent or faulty.
func (v value) text() string {
	if !v.given() {
		return ""
	}
	text := strings.TrimSpace(v.node.Value)
	if v.node.Kind != yaml.ScalarNode {
		v.fault("%s takes a single value here, not a list or more keys", v.name())
	} else if text == "" {
		v.fault("%s is empty", v.name())
	}
	return text
}

// list takes a lone value for a list of one.
func (v value) list() (items []value) {
	if !v.given() {
		return nil
	}
	if v.node.Kind != yaml.SequenceNode {
		return []value{v}
	}
	if len(v.node.Content) > maxRows {
		v.fault("%s lists %d things, and the limit is %d", v.name(), len(v.node.Content), maxRows)
		return []value{v.child(v.key, nil)}
	}
	for _, node := range v.node.Content {
		if item := v.child(v.key, node); item.given() {
			items = append(items, item)
		}
	}
	return items
}

// words is a list whose items may also be separated by commas.
func (v value) words() (words []string) {
	for _, item := range v.list() {
		if text := item.text(); text != "" {
			words = append(words, strings.Split(text, ",")...)
		}
	}
	return words
}

func (v value) path() string {
	if path := v.text(); path == "" || !v.inFile() {
		return path
	}
	return v.config.locate(v.text())
}

func (v value) flag() bool {
	switch text := v.text(); strings.ToLower(text) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off", "":
	default:
		v.fault("%s must be true or false, not %q", v.name(), text)
	}
	return false
}

var (
	groupedDigits = regexp.MustCompile(`^\d{1,3}([,_ ]\d{3})+$`)
	powerOfTen    = regexp.MustCompile(`^\d+(\.\d+)?[eE]\+?\d{1,2}$`)
)

// whole reads 10000, 10,000, 10_000, 10000.0 or 1e4. It refuses 10.000, which is unclear.
func (v value) whole(least, most, usual uint64) uint64 {
	text := v.text()
	if text == "" {
		return usual
	}
	digits := strings.TrimSuffix(text, ".0")
	if groupedDigits.MatchString(text) {
		digits = strings.NewReplacer(",", "", "_", "", " ", "").Replace(text)
	} else if x, err := strconv.ParseFloat(text, 64); err == nil && powerOfTen.MatchString(text) {
		digits = strconv.FormatFloat(x, 'f', -1, 64)
	}
	n, err := strconv.ParseUint(digits, 10, 64)
	if err != nil || n < least || n > most {
		v.fault("%s must be a whole number from %d to %d, not %q", v.name(), least, most, text)
		return usual
	}
	return n
}

func (v value) count(least, most, usual int) int {
	return int(v.whole(uint64(least), uint64(most), uint64(usual)))
}

// positive reads a number, or a percentage, that is above 0.
func (v value) positive(most, usual float64) float64 {
	text := v.text()
	if text == "" {
		return usual
	}
	digits, percent := strings.CutSuffix(text, "%")
	x, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if percent {
		x /= 100
	}
	if err != nil || math.IsNaN(x) || x <= 0 || x > most {
		v.fault("%s must be a number above 0 and at most %s, such as 0.01 or 1%%, not %q", v.name(), strconv.FormatFloat(most, 'f', -1, 64), text)
		return usual
	}
	return x
}

// entries lists a mapping's keys with their values, in order. Those that "<<"
// merges in come last, unless the mapping has them itself.
func (v value) entries() (keys, values []value) {
	if !v.isMapping() {
		if v.given() {
			v.fault(`%s takes lines like "key: value"`, v.name())
		}
		return nil, nil
	}
	var merged []value
	seen := map[string]bool{}
	add := func(key, item value) bool {
		name := plainKey(key.node.Value)
		if seen[name] {
			return false
		}
		seen[name], keys, values = true, append(keys, key), append(values, item)
		return true
	}
	for pair := range slices.Chunk(v.node.Content, 2) {
		key := v.child("a key", pair[0])
		if item := v.child(plainKey(key.node.Value), pair[1]); key.node.Tag == "!!merge" {
			merged = append(merged, item.list()...)
		} else if !add(key, item) {
			key.fault("%q is given twice; join the two", key.node.Value)
		}
	}
	for _, other := range merged {
		moreKeys, moreValues := other.entries()
		for i, key := range moreKeys {
			add(key, moreValues[i])
		}
	}
	return keys, values
}

// A mapping is a value with keys.
type mapping struct {
	value
	items map[string]value
}

// mapping reads a mapping that may have only some keys.
func (v value) mapping(known ...string) mapping {
	m := mapping{v, map[string]value{}}
	keys, values := v.entries()
	for i, item := range values {
		switch key := keys[i]; {
		case slices.Contains(known, item.key):
			m.items[item.key] = item
		case key.inFile():
			key.fault("unknown key %q%s", key.node.Value, hintOrList(item.key, "keys here", known))
		default:
			key.fault("%s does not apply to this kind of experiment", item.name())
		}
	}
	return m
}

func (m mapping) get(key string) value {
	if item, ok := m.items[key]; ok {
		return item
	}
	return m.child(key, nil)
}

// required is get for a key that must have a value, or a list with something in it.
func (m mapping) required(key string) value {
	item := m.get(key)
	if len(item.list()) > 0 {
		return item
	}
	if m.inFile() {
		m.fault("%q is missing", key)
	} else {
		m.fault("%s is missing", item.name())
	}
	return m.child(key, nil)
}
