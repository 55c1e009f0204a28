package decks

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"holotable/cards"
	"holotable/internal/ir"
	"holotable/internal/names"
)

var (
	jsonStart = regexp.MustCompile(`^(\{\s*("|\}|$)|\[\s*(\{|\]|$))`)
	jsonpCall = regexp.MustCompile(`(?s)^(?:/\*\*/)?\s*[\w.$]+\(\s*([\[{].*)\);?$`)
)

const maxLinesAboveJSON = 4

// jsonBody is the JSON in a text, without a JSONP call around it or a title
// above it. Its lines keep their numbers.
func jsonBody(text string) (string, bool) {
	trimmed := strings.TrimSpace(text)
	if m := jsonpCall.FindStringSubmatch(trimmed); m != nil {
		return m[1], jsonStart.MatchString(m[1])
	}
	rest := text
	for above := range maxLinesAboveJSON {
		if jsonStart.MatchString(strings.TrimSpace(rest)) {
			return strings.Repeat("\n", above) + rest, true
		}
		if _, rest, _ = strings.Cut(rest, "\n"); !strings.Contains(rest, `"`) {
			break
		}
	}
	return "", false
}

// A document has the fields of all the JSON forms: the sites' APIs, Tabletop
// Simulator, and a stored Deck.
type document struct {
	Deck
	Slots        map[string]siteSlot
	Aside        []cards.Code
	ObjectStates []ttsObject
}

type siteSlot struct {
	Quantity, Dice json.Number
	Dices          string // the dice of each copy, as in "2,1"
}

// count reads a number however a program has written it: 2, 2.0 or "2".
func count(number json.Number) (int, bool) {
	n, err := number.Float64()
	return int(n), err == nil && n >= 0 && n <= maxCount && n == math.Trunc(n)
}

// UnmarshalJSON also takes a bare quantity.
func (s *siteSlot) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &s.Quantity) == nil {
		return nil
	}
	type plain siteSlot
	return json.Unmarshal(data, (*plain)(s))
}

type ttsObject struct {
	Name, Nickname, Description string
	ContainedObjects            []ttsObject
}

// readJSON fills in the sheet's items, but returns a stored deck as it is.
func (s *sheet) readJSON(text string) *Deck {
	documents := make([]document, 1)
	var err error
	if strings.HasPrefix(strings.TrimSpace(text), "[") {
		err = json.Unmarshal([]byte(text), &documents)
	} else {
		err = json.Unmarshal([]byte(text), &documents[0])
	}
	switch {
	case err != nil:
		s.jsonFault(text, err)
	case len(documents) != 1:
		s.fault(0, "the file holds %d decks; save each in a file of its own", len(documents))
	case documents[0].Slots != nil:
		s.title = cmp.Or(documents[0].Name, s.title)
		s.readSlots(documents[0].Slots)
		for _, code := range documents[0].Aside {
			s.items = append(s.items, &item{readings: []reading{{{Code: code, Grade: 1, Aside: true}}}})
		}
	case documents[0].ObjectStates != nil:
		s.readTTS(documents[0].ObjectStates)
	case len(documents[0].Cards) > 0:
		return s.readStored(&documents[0].Deck)
	default:
		s.fault(0, `this JSON is not a deck: it has no "slots", "ObjectStates" or "cards"`)
	}
	return nil
}

func (s *sheet) jsonFault(text string, err error) {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + strings.Count(text[:min(max(int(syntax.Offset)-1, 0), len(text))], "\n")
		if strings.Contains(syntax.Error(), "unexpected end") {
			s.fault(line, "the JSON stops short; download the whole file again")
		} else {
			s.fault(line, "the JSON is malformed (%v); mend it there, or export the deck again", err)
		}
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		s.fault(0, "this JSON is not a deck: %q cannot be a JSON %s", strings.ToLower(cmp.Or(mismatch.Field, "slots")), mismatch.Value)
	} else {
		s.fault(0, "this JSON is not a deck: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
}

func (s *sheet) readStored(d *Deck) *Deck {
	if len(d.Cards) > MaxCards {
		s.tooLong()
		return nil
	}
	d.Name = cmp.Or(d.Name, s.title)
	for i := range d.Cards {
		c := &d.Cards[i]
		if _, err := s.card(c.Code); err != nil {
			s.fault(0, "%v", err)
		}
		if c.Grade = cmp.Or(c.Grade, 1); c.Grade < 1 || c.Grade > maxCount {
			s.fault(0, "%s has the grade %d; 1 is plain and 2 is elite", c.Code, c.Grade)
		}
		if c.Key == 0 || slices.ContainsFunc(d.Cards[:i], func(o Card) bool { return o.Key == c.Key }) {
			c.Key = c.freeKey(d.Cards)
		}
	}
	if len(s.faults) > 0 {
		return nil
	}
	return d
}

func (s *sheet) readSlots(slots map[string]siteSlot) {
	for _, code := range slices.Sorted(maps.Keys(slots)) {
		f, slot := s.index.code(code), slots[code]
		quantity, hasQuantity := count(slot.Quantity)
		dice, hasDice := count(cmp.Or(slot.Dice, "0"))
		switch {
		case f == nil:
			s.fault(0, "no card has the code %s; if it is new, add it with --card-db or --cards", excerpt(code))
		case !hasQuantity || !hasDice:
			s.fault(0, "the quantity and dice of %s must be whole numbers from 0 to %d", label(f), maxCount)
		case quantity > 0:
			list, ok := slotCards(f, quantity, dice, slot.Dices)
			if !ok {
				s.fault(0, `"dices" of %s must give the dice of each of its %d copies, as in "2,1"`, label(f), quantity)
			}
			s.items = append(s.items, &item{readings: []reading{list}})
		}
	}
}

// slotCards undoes the sites' notation, which differs by the kind of card.
func slotCards(f *cards.Facts, quantity, dice int, diceOfEach string) ([]Card, bool) {
	switch {
	case gradedByQuantity(f):
		return copiesOf(f.Code, 1, max(quantity, dice)), true
	case f.Type != ir.Character:
		return copiesOf(f.Code, quantity, 1), true
	}
	list := copiesOf(f.Code, quantity, 1)
	if diceOfEach == "" {
		for i := range max(dice-quantity, 0) {
			list[i%len(list)].Grade++
		}
		return list, true
	}
	each := strings.Split(diceOfEach, ",")
	if len(each) != len(list) {
		return nil, false
	}
	for i, text := range each {
		n, ok := count(json.Number(strings.TrimSpace(text)))
		if !ok {
			return nil, false
		}
		list[i].Grade = max(n, 1)
	}
	return list, true
}

// gradedByQuantity reports whether a quantity of 2 means one elite card.
func gradedByQuantity(f *cards.Facts) bool {
	return f.Type == ir.Character && f.Traits.Flags&ir.Unique != 0 || f.Type == ir.Plot && len(f.Points) > 1
}

var ttsDescription = regexp.MustCompile(`^(?i:(elite) )?(\w+) (\d+)$`)

func (s *sheet) readTTS(objects []ttsObject) {
	s.title = cmp.Or(strings.TrimSpace(append(objects, ttsObject{})[0].Nickname), s.title)
	var entries []*entry
	var walk func(objects []ttsObject)
	walk = func(objects []ttsObject) {
		for _, o := range objects {
			walk(o.ContainedObjects)
			m := ttsDescription.FindStringSubmatch(strings.TrimSpace(o.Description))
			// A table may hold dice and tokens too.
			if !strings.HasPrefix(names.Fold(o.Name), "card") {
				continue
			}
			e := &entry{text: o.Nickname, name: o.Nickname, exported: true, section: anywhere}
			if m != nil {
				e.elite, e.set = m[1] != "", m[2]
				e.position, _ = strconv.Atoi(m[3])
			} else {
				e.elite = strings.EqualFold(strings.TrimSpace(o.Description), "elite")
			}
			entries = append(entries, e)
		}
	}
	walk(objects)
	s.addEntries(entries)
}
