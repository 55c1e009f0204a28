package ir

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Symbol is what a side of a die shows.
type Symbol uint8

// The symbols. NoSymbol is on modifiers whose card says what they can modify.
const (
	NoSymbol Symbol = iota
	Melee
	Ranged
	Indirect
	Shield
	Resource
	Disrupt
	Discard
	Focus
	Reroll
	Special
	Blank
	SymbolCount
)

var (
	symbolNames = [SymbolCount]string{
		"no symbol", "melee", "ranged", "indirect", "shield", "resource",
		"disrupt", "discard", "focus", "reroll", "special", "blank",
	}
	symbolMarks = [SymbolCount]string{"*", "MD", "RD", "ID", "Sh", "R", "Dr", "Dc", "F", "Re", "Sp", "-"}
)

func (s Symbol) String() string { return symbolNames[s] }

// Set is the set that holds only s.
func (s Symbol) Set() SymbolSet { return 1 << (s % 16) }

// HasValue is false for specials and blanks, which are always worth 0.
func (s Symbol) HasValue() bool { return s < Special }

// IsDamage reports whether the symbol deals damage of any kind.
func (s Symbol) IsDamage() bool { return DamageSymbols.Has(s) }

// SymbolSet is a set of symbols.
type SymbolSet uint16

// The sets that scripts have a word for.
const (
	DamageSymbols SymbolSet = 1<<Melee | 1<<Ranged | 1<<Indirect
	AllSymbols    SymbolSet = 1<<SymbolCount - 2
)

// Has reports whether s is in the set.
func (set SymbolSet) Has(s Symbol) bool { return set>>(s%16)&1 != 0 }

// Face is one side of a die.
type Face struct {
	Symbol Symbol
	Value  int8
	Cost   int8 // in resources, or in indirect damage with IndirectCost
	Marks  FaceMarks
}

// FaceMarks qualify a side's value and cost.
type FaceMarks uint8

// The marks of a side.
const (
	ModifierSide FaceMarks = 1 << iota
	ValueX
	IndirectCost
	FixedValue // the value is what the die showed as it left its pool
)

// IsModifier reports whether the side has a plus sign.
func (f Face) IsModifier() bool { return f.Marks&ModifierSide != 0 }

// Die is the six sides of a die.
type Die [6]Face

var facePattern = regexp.MustCompile(`^(\+?)(\d{1,2}|X|)(MD|RD|ID|Sh|Re|R|Dr|Dc|F|Sp|\*|-)(?:(i?)(\d))?$`)

// ParseFace reads a side as the card database writes it: "2RD", "+1R",
// "3MD1" (costs a resource), "3MDi1" (costs an indirect damage), "Sp", "-".
func ParseFace(text string) (Face, error) {
	m := facePattern.FindStringSubmatch(text)
	if m == nil {
		return Face{}, fmt.Errorf("%q is not a side of a die; sides look like 2RD, +1MD, 3ID1, 1Sh, 1R, 1Dr, 1Dc, 1F, 2Re, Sp or -", text)
	}
	plus, value, mark, indirect, cost := m[1] != "", m[2], m[3], m[4] != "", m[5]
	f := Face{Symbol: Symbol(slices.Index(symbolMarks[:], mark))}
	switch {
	case f.Symbol.HasValue() && value == "":
		return Face{}, fmt.Errorf("the side %q needs a value, as in 1%s", text, mark)
	case !f.Symbol.HasValue() && (value != "" || plus):
		return Face{}, fmt.Errorf("the side %q cannot have a value; write %s", text, mark)
	case f.Symbol == NoSymbol && !plus:
		return Face{}, fmt.Errorf("the side %q has no symbol, so it must be a modifier: +%s", text, text)
	}
	// The pattern admits only small numbers, and a missing one is 0.
	v, _ := strconv.Atoi(value)
	c, _ := strconv.Atoi(cost)
	f.Value, f.Cost = int8(v), int8(c)
	if plus {
		f.Marks |= ModifierSide
	}
	if value == "X" {
		f.Marks |= ValueX
	}
	if indirect {
		f.Marks |= IndirectCost
	}
	return f, nil
}

func (f Face) String() string {
	var b strings.Builder
	if f.IsModifier() {
		b.WriteByte('+')
	}
	if f.Marks&ValueX != 0 {
		b.WriteByte('X')
	} else if f.Symbol.HasValue() {
		b.WriteString(strconv.Itoa(int(f.Value)))
	}
	b.WriteString(symbolMarks[f.Symbol])
	if f.Marks&IndirectCost != 0 {
		b.WriteByte('i')
	}
	if f.Cost != 0 {
		b.WriteString(strconv.Itoa(int(f.Cost)))
	}
	return b.String()
}

// ParseDie reads six sides.
func ParseDie(sides []string) (*Die, error) {
	var d Die
	if len(sides) != len(d) {
		return nil, fmt.Errorf("a die has 6 sides, not %d", len(sides))
	}
	for i, text := range sides {
		var err error
		if d[i], err = ParseFace(text); err != nil {
			return nil, err
		}
	}
	return &d, nil
}

func (d *Die) String() string {
	if d == nil {
		return ""
	}
	sides := make([]string, len(d))
	for i, f := range d {
		sides[i] = f.String()
	}
	return strings.Join(sides, " ")
}
