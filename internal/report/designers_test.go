package report

import (
	"strings"
	"testing"

	"holotable/experiments"
)

func TestUnfinishedTeamsAndUpdatesHavePages(t *testing.T) {
	for _, config := range []string{
		"kind: teams\ncard: 01011\nformat: starter\nsets: AW\nfield: rey\nagent: simple",
		"kind: update\ndecks: [kylo-ren, rey]\nformat: starter\nsets: AW\nagent: simple\nnew_patch: 01002.points=25",
	} {
		if r, _ := pageOf(t, playOneBatch(t, config)); !strings.HasPrefix(r.Answer, "There is no answer yet") {
			t.Errorf("%q: %s", config, r.Answer)
		}
	}
}

func TestThePriceAnswerFollowsThePlacings(t *testing.T) {
	const above, near, below = experiments.Above, experiments.Near, experiments.Below
	// The present price comes first, and 9/12 is cheaper than 10/13 though it sorts later as text.
	prices := []string{"10/13", "9/12", "11/14"}
	for want, placings := range map[string][]experiments.Placing{
		"is above the target of 50.0%, and even 11/14":          {above, above, above},
		"is below the target of 50.0%, and even 9/12":           {below, below, below},
		"At 10/13 and 11/14, the best team found can't be told": {near, above, near},
		"lies between 9/12, where":                              {below, above, below},
		"above the target of 50.0% at 10/13, and below it":      {above, below, below},
	} {
		r := &experiments.Result{Teams: make([]experiments.Team, len(prices))}
		for i, points := range prices {
			r.Rows = append(r.Rows, experiments.Row{Standing: experiments.Standing{Games: 1}, Price: &experiments.Price{Points: points, Target: 0.5, Placing: placings[i]}})
		}
		if got := PriceAnswer(r); !strings.Contains(got, want) {
			t.Errorf("%v: got %q, want %q", placings, got, want)
		}
	}
}
