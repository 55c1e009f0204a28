package setsheet

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"holotable/cards"
	"holotable/internal/ir"
	"holotable/internal/names"
	"holotable/internal/suggest"
)

// traitWords has the script's word for each folded way to write a trait.
var traitWords = func() map[string]string {
	words := map[string]string{"grey": "gray", "general": "gray", "command": "red", "force": "blue", "rogue": "yellow"}
	for _, word := range ir.TraitNames() {
		if trait, _ := ir.TraitNamed(word); trait.Flags&ir.Keywords == 0 {
			words[names.Fold(word)] = word
		}
	}
	return words
}()

var (
	yeses = strings.Fields("yes y true 1 1.0 x * ◆ ♦ • ✓ ✔ unique wahr vrai verdadero verdadeiro vero waar ja oui sí si")
	noes  = strings.Fields("no n false 0 0.0 non-unique falsch faux falso onwaar nein non")
)

// readTraits reads the columns of words. Any of them may hold any trait, as in
// the type "Upgrade - Weapon". It returns the subtypes that no script can name,
// and reports whether the card has a type.
func (r *reading) readTraits(row row, f *cards.Facts) (strange []string, typed bool) {
	before := len(r.faults)
	for _, c := range []column{typeColumn, affiliationColumn, colorColumn, factionColumn, subtypesColumn} {
		if isNothing(row.cell(c)) {
			continue
		}
		for _, word := range wordsOf(row.cell(c)) {
			trait, known := ir.TraitNamed(traitWords[names.Fold(word)])
			switch {
			case c == subtypesColumn && (!known || trait.Subtypes == 0 && traitWords[names.Fold(word)] != strings.ToLower(word)):
				strange = append(strange, word)
				r.note(row, "the card language has no subtype %s, so it is kept in a comment%s", excerpt(word), hintOrStop(word))
			case !known:
				r.fault(row, "unknown %s %s%s", c, excerpt(word), suggest.Hint(word, ir.TraitNames()))
			default:
				f.Traits = f.Traits.With(trait)
			}
		}
	}
	for _, group := range []ir.Flags{ir.Types, ir.Affiliations, ir.Colors} {
		if words := (ir.Traits{Flags: f.Traits.Flags & group}).Words(); len(words) > 1 {
			r.fault(row, "a card cannot be both %s and %s", words[0], words[1])
		}
	}
	switch text := strings.ToLower(row.cell(uniqueColumn)); {
	case slices.Contains(yeses, text):
		f.Traits.Flags |= ir.Unique
	case !isNothing(text) && !slices.Contains(noes, text):
		r.fault(row, "unique must be yes or no, not %s", excerpt(text))
	}
	types := f.Traits.Flags & ir.Types
	if types == 0 && len(r.faults) == before {
		r.fault(row, "the card has no type; write character, plot, battlefield, event, upgrade, downgrade or support")
	}
	f.Type = ir.CardType(bits.TrailingZeros32(uint32(types)))
	if f.Traits.Flags&ir.Affiliations == 0 {
		f.Traits.Flags |= ir.Neutral
	}
	if f.Traits.Flags&ir.Colors == 0 {
		f.Traits.Flags |= ir.Gray
	}
	return strange, bits.OnesCount32(uint32(types)) == 1
}

func hintOrStop(word string) string {
	if hint := suggest.Hint(word, ir.TraitNames()); hint != "" {
		return hint
	}
	return "."
}

// wordsOf cuts a cell into words, and keeps a trait of two words together.
func wordsOf(text string) (words []string) {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune("'’", r)
	}) {
		if last := len(words) - 1; last >= 0 && traitWords[names.Fold(words[last]+word)] != "" {
			words[last] += " " + word
		} else {
			words = append(words, word)
		}
	}
	return words
}
