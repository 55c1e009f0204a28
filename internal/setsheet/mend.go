package setsheet

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"holotable/internal/names"
	"holotable/internal/script"
)

// Undoing what a spreadsheet does to cells that look like dates and formulas.

// formulaError matches what a spreadsheet saves in place of a formula that fails, in any language.
var formulaError = regexp.MustCompile(`^(#[\p{Lu}¡¿/0]+[?!]|#N/A|#{3,}|Err:\d+)$`)

var (
	dashes   = strings.NewReplacer("–", "-", "—", "-", "−", "-", " ", "")
	sideForm = regexp.MustCompile(`(?i)^(\+?(?:\d+|X)?)(MD|RD|ID|Sh|Re|R|Dr|Dc|F|Sp)(i?\d)?$`)
)

// plainSide writes a side as a script does, whatever its case, and though a spreadsheet has made it a formula.
func plainSide(text string) string {
	text = strings.TrimLeft(dashes.Replace(text), "='")
	if text == "" || strings.EqualFold(text, "blank") {
		return "-"
	}
	m := sideForm.FindStringSubmatch(text)
	if m == nil {
		return text
	}
	symbol := strings.ToUpper(m[2])
	if !strings.HasSuffix(symbol, "D") {
		symbol = symbol[:1] + strings.ToLower(symbol[1:])
	}
	return strings.ToUpper(m[1]) + symbol + strings.ToLower(m[3])
}

// mostStep is the most points that one more die is taken to cost, in telling points from a date.
const mostStep = 8

// rising reports whether some values could be a character's points.
func rising(values []int) bool {
	for i := 1; i < len(values); i++ {
		if step := values[i] - values[i-1]; step < 1 || step > mostStep {
			return false
		}
	}
	return true
}

var (
	timeOfDay = regexp.MustCompile(`(?i)[ T]\d{1,2}:\d\d(:\d\d(\.\d+)?)?( ?[AP]M|Z)?$`)
	dateParts = regexp.MustCompile(`\d+|\p{L}+`)
	dateForm  = regexp.MustCompile(`^[\d\p{L}][\d\p{L} ,./-]*$`)
)

// readPoints reads points such as 10/13, or works them out from the date that
// they became. Points nearly always rise, so it doesn't matter which of day and month came first.
func readPoints(text string) (points []int, wasDate bool, err error) {
	points, err = script.ParsePoints(plainNumber(dashes.Replace(text)))
	if err == nil && (rising(points) || len(points) != 3) {
		return points, false, nil
	}
	var readings [][]int
	for _, values := range typedAs(timeOfDay.ReplaceAllString(text, "")) {
		if rising(values) && values[0] > 0 && !slices.ContainsFunc(readings, func(r []int) bool { return slices.Equal(r, values) }) {
			readings = append(readings, values)
		}
	}
	const mend = "format the column as text and type them again"
	switch len(readings) {
	case 0:
		return nil, false, fmt.Errorf("expected points such as 12 or 10/13, not %s; if the spreadsheet has changed them, %s", excerpt(text), mend)
	case 1:
		return readings[0], true, nil
	}
	return nil, false, fmt.Errorf("the points have become the date %s, which could be %s or %s; %s", text, script.PointsText(readings[0]), script.PointsText(readings[1]), mend)
}

// typedAs lists the numbers that someone may have typed to get a date, each in rising order.
func typedAs(date string) [][]int {
	// A cell that is formatted as a number again shows the days since the end of 1899.
	if days, err := strconv.Atoi(date); err == nil && days >= 36526 && days < 73050 {
		date = time.Date(1899, 12, 30+days, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	}
	var parts []int
	for _, part := range dateParts.FindAllString(date, 4) {
		n, err := strconv.Atoi(part)
		if err != nil {
			n = monthNamed(part)
		}
		parts = append(parts, n)
	}
	if !dateForm.MatchString(date) || len(parts) < 2 || len(parts) > 3 {
		return nil
	}
	if parts[0] >= 2000 {
		parts = append(parts[1:], parts[0])
	}
	last := len(parts) - 1
	if parts[last] >= 2000 {
		parts[last] -= 2000
	}
	if last == 1 {
		slices.Sort(parts)
		return onlyIf(parts[0] <= 12 && !decimal.MatchString(date), parts)
	}
	low, high, year := min(parts[0], parts[1]), max(parts[0], parts[1]), parts[2]
	// The year is today's, or a third value, or else the second, with the first of the month for a day.
	return onlyIf(low <= 12 && high <= 31, slices.Concat([][]int{{low, high}, {low, high, year}}, onlyIf(low == 1, []int{high, year}))...)
}

var decimal = regexp.MustCompile(`^\d+[.,]\d+$`)

func onlyIf(holds bool, readings ...[]int) [][]int {
	if !holds {
		return nil
	}
	return readings
}

// months has how each month's name starts in English, German, French, Spanish, Italian, Portuguese and Dutch.
var months = []string{"jan ene gen", "feb fev", "mar mrz mrt maa", "apr avr abr", "may mai mag mei", "jun juin giu", "jul juil lug", "aug aou ago", "sep set", "oct okt ott out", "nov", "dec dez dic"}

// monthNamed counts from 1, and is 0 for no month.
func monthNamed(name string) int {
	return 1 + slices.IndexFunc(months, func(starts string) bool {
		return slices.ContainsFunc(strings.Fields(starts), func(start string) bool { return strings.HasPrefix(names.Fold(name), start) })
	})
}
