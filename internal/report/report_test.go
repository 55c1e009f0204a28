package report

import (
	"encoding/xml"
	"errors"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/internal/chart"
	"holotable/internal/prose"
	"holotable/stats"
)

var kinds = []struct{ name, config, figure string }{
	{"match", "kind: match\ndecks: [kylo-ren, rey]", "win-rates"},
	{"mirror", "kind: match\ndecks: [rey, rey]\nagent: [random, heuristic]", "win-rates"},
	{"free-for-all", "kind: match\ndecks: [rey, rey, kylo-ren]", "win-rates"},
	{"alliances", "kind: match\ndecks: [rey, gs-hero, kylo-ren, gs-villain]\nalliances: true\nformat: none", "win-rates"},
	{"gauntlet", "kind: gauntlet\ndecks: [rey]\nfield: [kylo-ren, {deck: gs-hero, weight: 3}]", "opponents"},
	{"compare", "kind: compare\ndeck: rey\nfield: [kylo-ren, rey]\nvariants: [{name: idle, plan: {never_claim: true}}]", "variants"},
	{"impact", "kind: impact\ndeck: rey\nfield: [kylo-ren]", "impact"},
	{"curve", "kind: sweep\ndeck: rey\nfield: [kylo-ren]\nsweep: {income: 1..3}", "sweep"},
	{"grid", "kind: sweep\ndeck: rey\nfield: [kylo-ren]\nsweep: {01038.health: [9, 10], rules: [arh, ffg-launch]}", "sweep"},
	{"league", "kind: league\ndecks: [kylo-ren, rey]\nagents: [random, simple]", "matchups"},
}

func checkPage(t *testing.T, r *Report, page string) {
	t.Helper()
	for _, broken := range []string{"NaN", "+Inf", "-Inf", "&#43;Inf", "%!", "ZgotmplZ"} {
		if strings.Contains(page, broken) {
			t.Errorf("the page has %q", broken)
		}
	}
	if err := r.Markdown(io.Discard); err != nil {
		t.Error(err)
	}
}

func TestEveryKindHasItsPageFromOneGameOn(t *testing.T) {
	for _, kind := range kinds {
		t.Run(kind.name, func(t *testing.T) {
			r, page := pageOf(t, play(t, kind.config+"\ngames: 1"))
			checkPage(t, r, page)
			figureNamed(t, r, kind.figure)
			if !strings.Contains(r.Answer, "% to ") || len(r.Replays) < 2 || !strings.Contains(page, "selfplay run test.yaml") {
				t.Errorf("the answer is %q, with %d replays", r.Answer, len(r.Replays))
			}
		})
	}
}

func TestAnUnfinishedRunIsReportedAsSuch(t *testing.T) {
	for _, kind := range kinds[4:] { // These have rows or opponents that are yet to play.
		t.Run(kind.name, func(t *testing.T) {
			r, page := pageOf(t, playOneBatch(t, kind.config+"\ngames: 50000"))
			if checkPage(t, r, page); !strings.Contains(page, "The run is unfinished") || r.Result.Games == 0 {
				t.Errorf("%d games, with the warnings %q", r.Result.Games, r.Warnings)
			}
		})
	}
}

func TestTheAnswerAndTheLastPointOfSettlingAreTheWeightedWinRate(t *testing.T) {
	r, _ := pageOf(t, play(t, kinds[4].config+"\ngames: 50"))
	opponents := r.Result.Rows[0].Opponents
	want := prose.Percent((opponents[0].WinRate + 3*opponents[1].WinRate) / 4)
	points := figureNamed(t, r, "settling").(chart.Curves).Series[0].Points
	if last := points[len(points)-1]; last.X != 100 || prose.Percent(last.Y/100) != want || !strings.Contains(r.Answer, want) {
		t.Errorf("want %s; the curve ends at %+v, and the answer is %q", want, last, r.Answer)
	}
}

func TestWarnings(t *testing.T) {
	endless := cards.Script{Name: "loop.holo", Text: "card 01157 \"Take Cover\"\n  set AW 157\n  neutral gray event  cost 0\n  play:\n    repeat:\n      gain 1 resource\n      again\n"}
	r, _ := pageOf(t, play(t, "kind: match\ndecks: [kylo-ren, rey]\ngames: 60\nagent: random\ncards: [loop.holo]", endless))
	if !slices.ContainsFunc(r.Warnings, func(w string) bool { return strings.Contains(w, "Aborted") && strings.Contains(w, "Take Cover") }) {
		t.Errorf("no word of the aborted games in %q", r.Warnings)
	}
	// No one ever has 30 resources.
	r, _ = pageOf(t, play(t, "kind: match\ndecks: [kylo-ren, rey]\ngames: 100\npatch: [01006.cost=30]"))
	if !slices.ContainsFunc(r.Warnings, func(w string) bool { return strings.Contains(w, "Hardly ever") && strings.Contains(w, "TIE Fighter") }) {
		t.Errorf("no word of the idle card in %q", r.Warnings)
	}
	if i := slices.IndexFunc(r.Cards, func(c Card) bool { return c.Name == "First Order TIE Fighter" }); !strings.Contains(r.Cards[i].Numbers, "cost 30") {
		t.Errorf("the card is described without its patch: %+v", r.Cards[i])
	}
}

func TestGamesThatThisBuildPlaysDifferentlyAreNotReplayed(t *testing.T) {
	run := play(t, kinds[0].config+"\ngames: 20")
	// Another Kylo Ren stands in for another build.
	run.Plan.Cards.Scripts = []cards.Script{{
		Name: "changed.holo", Text: "card 01011 \"Kylo Ren\"\n  set AW 11\n  unique villain blue character\n  points 10/13  health 1  die - - - - - 1R\n",
	}}
	r, page := pageOf(t, run)
	if r.Replays != nil || !strings.Contains(page, "no longer reproduces") {
		t.Errorf("%d replays, with the warnings %q", len(r.Replays), r.Warnings)
	}
	if strings.Contains(page, "<figcaption>Chance of winning") || !strings.Contains(page, "The chance of winning is not plotted") {
		t.Error("the page should do without the chance of winning, and say so")
	}
}

func TestNamesStayText(t *testing.T) {
	run, dir := playHostile(t), t.TempDir()
	r, page := pageOf(t, run)
	must(r.Write(t.Context(), dir))
	markdown := string(must(os.ReadFile(filepath.Join(dir, MarkdownName))))
	markdown, _, _ = strings.Cut(markdown, "```") // The config is quoted in a block of code.
	if strings.Contains(page, "<script>alert") || strings.Contains(page, "<img") || strings.Contains(markdown, "<script>") || strings.Contains(markdown, ")<img") {
		t.Error("a name became markup")
	}
	for _, name := range []string{hostileDeck, hostileCard} {
		if !slices.ContainsFunc(printedRows(page), func(row string) bool { return strings.HasPrefix(row, name+"|") }) {
			t.Errorf("no table has %q", name)
		}
	}

	var texts []string
	for decoder := xml.NewDecoder(strings.NewReader(string(must(os.ReadFile(filepath.Join(dir, PlotsFolder, "variants.svg")))))); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if text, ok := token.(xml.CharData); ok {
			texts = append(texts, string(text))
		}
	}
	if !slices.Contains(texts, hostileDeck) {
		t.Errorf("the plot's texts are %q", texts)
	}
	image := must(os.Open(filepath.Join(dir, PlotsFolder, "variants.png")))
	defer image.Close()
	must(png.Decode(image))

	guarded := map[string]bool{}
	for _, rows := range exported(t, run) {
		for _, row := range rows {
			for _, cell := range row {
				if guarded[cell] = true; strings.ContainsAny(cell[:1], "=+-@") {
					t.Fatalf("a spreadsheet would run %q", cell)
				}
			}
		}
	}
	if !guarded["'"+hostileCard] || !guarded["'@cmd|x"] {
		t.Error("the names are missing from the tables")
	}
}

// Wilson's intervals are 0.692 to 0.877 and 0.490 to 0.700, so the gap of 0.2
// reaches down by hypot(0.108, 0.100) and up by hypot(0.077, 0.110).
func TestTheGapBetweenTwoRates(t *testing.T) {
	got := gapInWords(stats.Tally{Wins: 56, Games: 70}, stats.Tally{Wins: 48, Games: 80})
	if want := "+20.0 points of win rate (+5.2 to +33.4)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
