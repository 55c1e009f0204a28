package report

import (
	"strings"
	"testing"

	"holotable/cards"
)

const smallScreen = "kind: screen\nformat: starter\nhosts: rey\nagent: simple\n"

func TestAScreensPageHasItsOutliersAndItsGaps(t *testing.T) {
	r, page := pageOf(t, play(t, smallScreen+"set: custom\ncards: mine.holo\ngames: 2000", cards.Script{Name: "mine.holo", Text: `
card 90001 "Cannon"
  upgrade  cost 1  die 9RD 9RD 9RD 9RD 9RD 9RD
card 90002 "Crown"
  upgrade  cost 30  die 1R 1R 1R 1R 1R 1R
card 90003 "Scheme"
  villain red event
card 90004 "Plain"
  battlefield
card 90005 "Jinx"
  upgrade  cost 0  die - - - - - -
  after self is played:
    lose the game
`}))
	checkPage(t, r, page)
	figureNamed(t, r, "upgrades")
	for _, want := range []string{"Shown to be strong: Cannon", "worse with 1 deck card than", "<h3>Hardly played</h3>", "the team has no villain character", "Weakest cards", "Not checked under a second agent"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

func TestAScreenHasNoAnswerBeforeItsFreshGames(t *testing.T) {
	r, page := pageOf(t, playOneBatch(t, smallScreen+"set: AW"))
	if checkPage(t, r, page); !strings.Contains(r.Answer, "no answer yet") || !strings.Contains(page, "No host could take these") {
		t.Errorf("the answer is %q", r.Answer)
	}
}
