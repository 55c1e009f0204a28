package setsheet

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"holotable/cards"
	"holotable/internal/ir"
	"holotable/internal/names"
	"holotable/internal/script"
)

const maxFact = 99

// card drafts one row's script, or notes its faults. The place counts the sheet's cards from 1.
func (r *reading) card(row row, place int) string {
	before := len(r.faults)
	for _, c := range slices.Sorted(maps.Keys(row.cells)) {
		if text := row.cell(c); formulaError.MatchString(text) {
			r.fault(row, "the %s is %s, as the spreadsheet took it for a formula; format the column as text and type it again, or put ' before a side such as +2MD", c, text)
		}
	}
	if len(r.faults) > before {
		return ""
	}
	f := &cards.Facts{Set: r.set.Code, Position: r.number(row, numberColumn, 0, 9999, place)}
	r.readNames(row, f)
	r.readCode(row, f)
	strange, typed := r.readTraits(row, f)
	if !typed {
		return ""
	}
	r.readNumbers(row, f)
	r.readDie(row, f)

	var comments strings.Builder
	if len(strange) > 0 {
		fmt.Fprintf(&comments, "  # Subtypes that the card language lacks: %s\n", strings.Join(strange, ", "))
	}
	text, hasText := row.cells[textColumn]
	for line := range strings.Lines(text) {
		if line = oneLine(line); !isNothing(line) {
			fmt.Fprintf(&comments, "  # | %s\n", line)
		}
	}
	// Only a card that the sheet shows to have no abilities is exact as it stands.
	f.Draft = !hasText || comments.Len() > 0 || f.Type == ir.Event || f.Die != nil && slices.ContainsFunc(f.Die[:], needsScript)
	return script.Header(f) + comments.String()
}

func needsScript(side ir.Face) bool {
	return side.Symbol == ir.Special || side.Symbol == ir.NoSymbol || side.Marks&ir.ValueX != 0
}

// isNothing reports whether a cell is empty, or is one of the ways to say so.
func isNothing(text string) bool {
	return slices.Contains([]string{"", "-", "–", "—", "n/a", "na", "none", "null"}, strings.ToLower(text))
}

func (r *reading) readNames(row row, f *cards.Facts) {
	title := row.cell(titleColumn)
	if f.Title = strings.TrimLeft(title, "◆♦• "); f.Title != title {
		f.Traits.Flags |= ir.Unique
	}
	if subtitle := row.cell(subtitleColumn); !isNothing(subtitle) {
		f.Subtitle = subtitle
	}
	switch {
	case f.Title == "":
		r.fault(row, "the card has no name")
	case max(utf8.RuneCountInString(f.Title), utf8.RuneCountInString(f.Subtitle)) > maxNameSize:
		r.fault(row, "a name or a subtitle can have at most %d characters", maxNameSize)
	}
}

var (
	plainCode = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9-]{0,15}$`)
	// A spreadsheet that takes a code for a number drops its zeros, and may group its digits.
	numericCode = regexp.MustCompile(`^(\d{1,2})?[ ,.']?(\d{3})$|^(\d{1,5})(?:[.,]0{1,2})?$`)
)

func (r *reading) readCode(row row, f *cards.Facts) {
	code := row.cell(codeColumn)
	if _, listed := row.cells[codeColumn]; !listed {
		code = fmt.Sprintf("%s%03d", r.set.Code, f.Position)
	} else if m := numericCode.FindStringSubmatch(code); m != nil {
		if mended := fmt.Sprintf("%05s", m[1]+m[2]+m[3]); mended != code {
			r.note(row, "the code %s is read as %s.", code, mended)
			code = mended
		}
	}
	f.Code = cards.Code(code)
	known, taken := r.lib.Facts(f.Code)
	switch first := r.rows[f.Code]; {
	case code == "":
		r.fault(row, "the card has no code")
	case !plainCode.MatchString(code):
		r.fault(row, "%s cannot be a code; use up to 16 letters and digits, such as 90001", excerpt(code))
	case first > 0:
		r.fault(row, "row %d has the code %s too; give each card its own", first, code)
	case taken && names.Fold(known.Title) != names.Fold(f.Title):
		r.fault(row, "%s is the code of %s (%s), which this card would replace; no printed card has a code from 90001 up", code, known.Title, r.lib.Printing(known))
	default:
		r.rows[f.Code] = row.number
	}
}

var formattedNumber = regexp.MustCompile(`^-?\d+([.,]0{1,2}|([.,]\d+)?[Ee]\+\d\d)$`)

// plainNumber takes a cell's format off a number: "2,00" and "2.00E+00" are "2".
func plainNumber(text string) string {
	if x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil && formattedNumber.MatchString(text) {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return text
}

// number reads a whole number, or gives the usual one for an empty cell.
func (r *reading) number(row row, c column, least, most, usual int) int {
	text := row.cell(c)
	if isNothing(text) {
		return usual
	}
	n, err := strconv.Atoi(plainNumber(text))
	if err != nil || n < least || n > most {
		r.fault(row, "the %s must be a whole number from %d to %d, not %s", c, least, most, excerpt(text))
		return cmp.Or(usual, 1)
	}
	return n
}

func (r *reading) readNumbers(row row, f *cards.Facts) {
	onTeam := f.Type == ir.Character || f.Type == ir.Plot
	cost, points := costColumn, pointsColumn
	if _, shared := row.cells[priceColumn]; shared && onTeam {
		points = priceColumn
	} else if shared {
		cost = priceColumn
	}
	// A sheet may fill the cells that don't apply with 0.
	given := func(c column) bool {
		return !isNothing(row.cell(c)) && plainNumber(row.cell(c)) != "0"
	}
	isReverse := strings.ContainsAny(string(f.Code[max(len(f.Code)-1, 0):]), "BCDE")

	switch f.Copies = 1; {
	case !f.Type.InDeck() && given(cost):
		r.fault(row, "a %s has no cost, and this has %s; points go in a column of their own", f.Type, excerpt(row.cell(cost)))
	case !f.Type.InDeck():
	case isNothing(row.cell(cost)):
		r.fault(row, "the %s has no cost; write a number, or X", f.Type)
	default:
		if f.CostX = strings.EqualFold(row.cell(cost), "X"); !f.CostX {
			f.Cost = r.number(row, cost, 0, maxFact, 0)
		}
		f.Copies = r.number(row, copiesColumn, 1, maxFact, 2)
	}
	switch text := row.cell(points); {
	case !onTeam && given(points):
		r.fault(row, "only characters and plots have points, and this %s has %s", f.Type, excerpt(text))
	case !onTeam || isNothing(text) && isReverse:
	case isNothing(text):
		r.fault(row, "the %s has no points; write them like 12 or 10/13", f.Type)
	default:
		values, wasDate, err := readPoints(text)
		if f.Points = values; err != nil {
			r.fault(row, "%v", err)
		} else if wasDate {
			r.note(row, "the date %s is read as the points %s.", text, script.PointsText(values))
		} else if !slices.IsSorted(values) && slices.Min(values) <= 12 {
			r.note(row, "its points fall, and are kept as %s; if that is a date, type them again as text.", text)
		}
	}
	if given(healthColumn) {
		f.Health = r.number(row, healthColumn, 1, maxFact, 0)
	} else if f.Type == ir.Character {
		r.fault(row, "the character has no health")
	}
}

// readDie reads a die from one column or from six.
func (r *reading) readDie(row row, f *cards.Facts) {
	var sides []string
	empty := 0
	for side := 1; side <= len(ir.Die{}); side++ {
		if _, listed := row.cells[sideColumn(side)]; listed {
			if sides = append(sides, row.cell(sideColumn(side))); row.cell(sideColumn(side)) == "" {
				empty++
			}
		}
	}
	if !slices.ContainsFunc(sides, func(side string) bool { return !isNothing(side) }) {
		if isNothing(row.cell(dieColumn)) {
			return
		}
		sides, empty = strings.FieldsFunc(row.cell(dieColumn), func(r rune) bool { return strings.ContainsRune(" ,;/|", r) }), 0
	}
	for i, side := range sides {
		sides[i] = plainSide(side)
	}
	var err error
	if f.Die, err = ir.ParseDie(sides); err != nil {
		r.fault(row, "%.200v", err)
	} else if empty > 0 {
		r.note(row, "its empty sides are read as blanks: %s.", f.Die)
	}
}
