package report

import (
	"fmt"
	"html"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"holotable/internal/chart"
)

var (
	tableRow  = regexp.MustCompile(`(?s)<tr>(<td.*?)</tr>`)
	tableCell = regexp.MustCompile(`(?s)<td[^>]*>(.*?)(?: <small>.*?)?</td>`)
	anyTag    = regexp.MustCompile(`<[^>]*>`)
)

// printedRows is the text of every row of a page's tables, without the small print.
func printedRows(page string) (rows []string) {
	for _, row := range tableRow.FindAllStringSubmatch(page, -1) {
		var cells []string
		for _, cell := range tableCell.FindAllStringSubmatch(row[1], -1) {
			cells = append(cells, html.UnescapeString(anyTag.ReplaceAllString(cell[1], "")))
		}
		rows = append(rows, strings.Join(cells, "|"))
	}
	return rows
}

type sum struct{ total, games int }

func (s sum) percent() string {
	if s.games == 0 {
		return "–"
	}
	return fmt.Sprintf("%.1f%%", 100*(float64(s.total)/float64(s.games)))
}

// Every expected figure is added up here from the CSV files, by the definitions in docs/reports.md.
func TestThePageAgreesWithSumsOverTheExportedGames(t *testing.T) {
	run := play(t, "kind: league\ndecks: [kylo-ren, rey, gs-hero]\ngames: 120")
	r, page := pageOf(t, run)
	tables, sums := exported(t, run), map[string]sum{}
	add := func(when bool, key string, n int) {
		if when {
			sums[key] = sum{sums[key].total + n, sums[key].games + 1}
		}
	}
	n := func(text string) int { return must(strconv.Atoi(text)) }
	id := func(row map[string]string, seat int) string {
		return fmt.Sprint(row["matchup"], "/", row["game"], "/", seat)
	}
	games, rounds := map[string]map[string]string{}, map[string][]map[string]string{}
	for _, g := range tables["games"] {
		games[id(g, n(g["seat"]))] = g
	}
	for _, row := range tables["rounds"] {
		key := id(row, n(row["seat"]))
		rounds[key] = append(rounds[key], row)
		for _, column := range []string{"damage_dealt", "health", "resources_gained", "dice"} {
			add(true, games[key]["deck"]+column+games[key]["won"]+"/"+row["round"], n(row[column]))
		}
	}
	for key, g := range games {
		deck, won, other := g["deck"], n(g["won"]), id(g, 3-n(g["seat"]))
		own, theirs := n(g["first_defeat"]), n(games[other]["first_defeat"])
		mine, opposing, behind, claims := rounds[key], rounds[other], false, 0
		for i := 1; i < len(mine); i++ {
			claims += n(mine[i]["claims"]) - n(opposing[i]["claims"])
			a, b := n(mine[0]["health"]), n(opposing[0]["health"])
			behind = behind || i < len(mine)-1 && 4*(n(opposing[i]["health"])*a-n(mine[i]["health"])*b) >= a*b
		}
		add(true, deck, won)
		add(true, deck+"rounds", n(g["rounds"]))
		add(g["ending"] == "defeat", deck+"defeat", won)
		add(g["won_roll_off"] == "1", deck+"won the roll-off", won)
		add(mine[1]["claims"] == "1", deck+"claimed in round 1", won)
		add(claims < 0, deck+"claimed less often", won)
		add(own > 0 && (theirs == 0 || own < theirs), deck+"lost a character first", won)
		add(behind, deck+"was ever far behind", won)
	}
	for _, c := range tables["cards"] {
		g := games[id(c, n(c["seat"]))]
		key := g["deck"] + c["card"]
		add(c["opening"] != "0", key+"opening", n(g["won"]))
		add(c["drawn"] != "0", key+"drawn", n(g["won"]))
		add(c["drawn"] == "0", key+"not drawn", n(g["won"]))
		add(c["playable"] == "1", key+"played", min(n(c["played"]), 1))
		add(true, key+"damage", n(c["damage"]))
	}

	printed := printedRows(page)
	requireRow := func(format string, args ...any) {
		t.Helper()
		if pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(fmt.Sprintf(format, args...)), `\*`, `[^|]*`) + "$"); !slices.ContainsFunc(printed, pattern.MatchString) {
			t.Errorf("the page has no row %s", pattern)
		}
	}
	for deck, card := range map[string]string{"kylo-ren": "Lightsaber", "rey": "Force Throw"} {
		all, defeats, key := sums[deck], sums[deck+"defeat"], deck+card
		requireRow("%s|*|%s|*|240", deck, all.percent())
		requireRow("Last character defeated|%d|%d|%s", defeats.total, defeats.games-defeats.total, sum{defeats.games, 240}.percent())
		for _, point := range []string{"won the roll-off", "claimed in round 1", "claimed less often", "lost a character first", "was ever far behind"} {
			requireRow("%s|%s|%d", point, sums[deck+point].percent(), sums[deck+point].games)
		}
		requireRow("%s|%s|%s|%s|%s|*", card, sums[key+"opening"].percent(), sums[key+"drawn"].percent(), sums[key+"not drawn"].percent(), sums[key+"played"].percent())
		requireRow("%s|%.2f|*|*", card, float64(sums[key+"damage"].total)/240)
		if want := fmt.Sprintf("last %.1f rounds", float64(sums[deck+"rounds"].total)/240); !strings.Contains(page, want) {
			t.Errorf("the page does not say %q", want)
		}
	}

	points := 0
	for i, deck := range r.Decks {
		for name, column := range map[string]string{"damage": "damage_dealt", "health": "health", "resources": "resources_gained", "dice": "dice"} {
			for result, series := range figureNamed(t, r, fmt.Sprintf("deck-%d-%s", i+1, name)).(chart.Curves).Series {
				for _, p := range series.Points {
					s := sums[fmt.Sprintf("%s%s%d/%.0f", deck, column, 1-result, p.X)]
					if points++; !(math.Abs(p.Y-float64(s.total)/float64(s.games)) < 1e-9) {
						t.Errorf("%s, %s in round %.0f of %s: plotted %v, and the sum is %+v", deck, name, p.X, series.Name, p.Y, s)
					}
				}
			}
		}
	}
	if points < 50 {
		t.Errorf("only %d points were plotted", points)
	}

	for _, g := range games {
		add(true, g["deck"]+" v "+games[id(g, 3-n(g["seat"]))]["deck"], n(g["won"]))
	}
	grid := figureNamed(t, r, "matchups").(chart.Heat)
	for i, row := range grid.Rows {
		for j, column := range grid.Columns {
			if got, want := fmt.Sprintf("%.1f%%", grid.Cells[i][j]), sums[row+" v "+column].percent(); i != j && got != want {
				t.Errorf("%s against %s: plotted %s, want %s", row, column, got, want)
			}
		}
	}
}

func figureNamed(t *testing.T, r *Report, name string) chart.Chart {
	t.Helper()
	for _, section := range r.Sections {
		for _, block := range section.Blocks {
			if i := slices.IndexFunc(block.Figures, func(f Figure) bool { return f.Name == name }); i >= 0 {
				return block.Figures[i].Chart
			}
		}
	}
	t.Fatalf("there is no figure %s", name)
	return nil
}
