// Package prose writes numbers and lists for people to read.
package prose

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"

	"holotable/stats"
)

// Number groups a number's digits: "12,000".
func Number(n int) string { return humanize.Comma(int64(n)) }

// Count is a number with its noun: "1 game", "12,000 games".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Percent writes a rate: "52.5%".
func Percent(rate float64) string { return fmt.Sprintf("%.1f%%", 100*rate) }

// Percents writes an interval of rates: "50.1% to 54.9%".
func Percents(ci stats.Interval) string { return Percent(ci.Low) + " to " + Percent(ci.High) }

// Points writes a difference of rates in percentage points: "+2.5".
func Points(delta float64) string {
	return strings.Replace(fmt.Sprintf("%+.1f", 100*delta), "-0.0", "+0.0", 1)
}

// PointRange writes an interval of differences: "-0.4 to +2.9".
func PointRange(ci stats.Interval) string { return Points(ci.Low) + " to " + Points(ci.High) }

// List joins items as a sentence would: "a, b and c".
func List(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// Printable keeps a user's text from breaking a table or steering the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text)
}
