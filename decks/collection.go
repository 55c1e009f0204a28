package decks

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"holotable/cards"
	"holotable/internal/names"
)

// maxHoldings is the most cards that a collection may name.
const maxHoldings = 10_000

// Holding is one mention of a card in a collection.
type Holding struct {
	// Codes are the cards that it can mean: several, if they share a title.
	Codes []cards.Code
	// Copies is 0 if no number is written.
	Copies int
}

// Holdings reads loose cards, such as a collection: lines as in a deck list, a
// deck's JSON, or a CSV table whose first line names its columns. The path is
// for messages.
func (r *Reader) Holdings(path, text string) (held []Holding, err error) {
	if _, ok := jsonBody(text); ok {
		deck, err := r.parse(path, text)
		if err != nil {
			return nil, err
		}
		for _, c := range deck.Cards {
			held = append(held, Holding{[]cards.Code{c.Code}, c.Grade})
		}
		return held, nil
	}
	s := r.sheet(path)
	entries, isTable := s.tableEntries(text)
	if !isTable {
		entries = s.listEntries(text)
	}
	if len(entries) > maxHoldings {
		return nil, fmt.Errorf("%s names more than %d cards; is it a collection?", path, maxHoldings)
	}
	sets := s.findSets(entries)
	for _, e := range entries {
		set, found := sets[e.set]
		if !found || e.none || s.givenUp() {
			continue
		}
		var meanings []*cards.Facts
		if e.position > 0 {
			meanings = s.atPosition(e, set, false)
		} else {
			meanings = s.byName(e, set)
		}
		h := Holding{Copies: min(e.count, maxCount)}
		if e.elite {
			h.Copies = 2 * max(h.Copies, 1)
		}
		for _, f := range meanings {
			h.Codes = append(h.Codes, f.Code)
		}
		held = append(held, h)
	}
	if len(s.faults) > 0 {
		return nil, errors.Join(s.faults...)
	}
	return held, nil
}

func (s *sheet) listEntries(text string) (entries []*entry) {
	all := strings.Split(oddLineEnds.Replace(text), "\n")
	current, first := anywhere, true
	for i, raw := range all {
		l := &textLine{number: i + 1, raw: tidy(raw), underlined: i+1 < len(all) && underline.MatchString(tidy(all[i+1]))}
		if len(all) == 1 {
			l.number = 0
		}
		if len(l.raw) > maxLineSize {
			s.fault(l.number, "the line is longer than %d characters; is this a list of cards?", maxLineSize)
			return nil
		}
		if l.raw == "" || underline.MatchString(l.raw) || len(entries) > maxHoldings {
			continue
		}
		if s.classify(l); l.opens != nil {
			current = *l.opens
		}
		isTitle := first && len(all) > 1 && len(l.entries) > 0 && !s.hasCards(l) && l.entries[0].count == 0 && s.index.nearest(l.body) == nil
		if first = false; isTitle {
			continue
		}
		for _, e := range l.entries {
			e.line, e.section = l.number, current
			entries = append(entries, e)
		}
	}
	return entries
}

// The folded headings of a table's columns, the likeliest first.
var (
	codeColumns   = []string{"code", "cardcode"}
	nameColumns   = []string{"name", "cardname", "title", "card"}
	setColumns    = []string{"set", "setcode", "setname", "expansion"}
	numberColumns = []string{"position", "number", "cardnumber", "no"}
	copiesColumns = []string{"owned", "have", "quantity", "qty", "copies", "count", "amount", "cards"}
)

// tableEntries reads a text as CSV, if its first line names columns.
func (s *sheet) tableEntries(text string) (entries []*entry, isTable bool) {
	for _, comma := range ",;\t" {
		table := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "sep="+string(comma))))
		table.Comma, table.LazyQuotes, table.FieldsPerRecord = comma, true, -1
		header, err := table.Read()
		for i := range header {
			header[i] = names.Fold(header[i])
		}
		cellOf := func(row, headings []string) string {
			for _, heading := range headings {
				if i := slices.Index(header, heading); i >= 0 && i < len(row) {
					return tidy(row[i])
				}
			}
			return ""
		}
		if err != nil || cellOf(header, slices.Concat(codeColumns, nameColumns)) == "" || len(header) == 1 && comma != '\t' {
			continue
		}
		for len(entries) <= maxHoldings {
			row, err := table.Read()
			if err != nil {
				if !errors.Is(err, io.EOF) {
					s.fault(0, "%v", err)
				}
				break
			}
			line, _ := table.FieldPos(0)
			if e := s.rowEntry(line, func(headings ...string) string { return cellOf(row, headings) }, cellOf(header, copiesColumns) != ""); e != nil {
				entries = append(entries, e)
			}
		}
		return entries, true
	}
	return nil, false
}

// rowEntry is nil for a row with no card, or with an empty cell for its copies.
func (s *sheet) rowEntry(line int, cell func(headings ...string) string, counted bool) *entry {
	name, copies := strings.TrimSpace(cell(nameColumns...)+" "+cell("subtitle")), cell(copiesColumns...)
	code := cell(codeColumns...)
	if code != "" && (name == "" || s.index.code(code) != nil) {
		name = code
	}
	if name == "" || counted && copies == "" {
		return nil
	}
	if len(name) > maxLineSize {
		s.fault(line, "the name is longer than %d characters; is this a table of cards?", maxLineSize)
		return nil
	}
	e := s.index.uncounted(name)
	if set := cell(setColumns...); set != "" && name != code {
		e.set = set
		e.position, _ = strconv.Atoi(cell(numberColumns...))
	}
	if e.line, e.section = line, anywhere; counted {
		var err error
		if e.count, err = strconv.Atoi(strings.TrimSuffix(strings.Trim(copies, "xX×"), ".0")); err != nil || e.count < 0 {
			s.fault(line, "%s is no number of copies; write a whole number, such as 2", excerpt(copies))
		}
		e.none = e.count <= 0
	}
	return e
}
