package decks

import (
	"slices"

	"holotable/internal/building"
)

// quotas shares cards out among several rules that each take only so many.
// It is a bipartite matching, since one card may fit several of them.
type quotas []*quota

type quota struct {
	building.Quota
	ruler  *card
	admits func(*card) bool
	held   []*placed
}

// placed is one physical card in a quota.
type placed struct{ *card }

func (room *quotas) add(ruler *card, q building.Quota, admits func(*card) bool) {
	*room = append(*room, &quota{Quota: q, ruler: ruler, admits: admits})
}

func (q *quota) fits(c *card) bool { return q.Filter.Matches(c.subject) && q.admits(c) }

// fitting is a quota that would take the card if it had room, or nil.
func (room quotas) fitting(c *card) *quota {
	for _, q := range room {
		if q.fits(c) {
			return q
		}
	}
	return nil
}

// place finds room for a card, moving others between quotas if that helps.
func (room quotas) place(c *card) bool { return room.augment(&placed{c}, nil, map[*placed]bool{}) }

func (room quotas) augment(p *placed, from *quota, tried map[*placed]bool) bool {
	tried[p] = true
	for _, q := range room {
		if q == from || !q.fits(p.card) {
			continue
		}
		rivals := slices.Clone(q.held)
		twin := slices.IndexFunc(rivals, func(r *placed) bool { return r.subject.Title == p.subject.Title })
		if q.Different && twin >= 0 {
			rivals = rivals[twin : twin+1]
		} else if len(q.held) < q.Most {
			q.held = append(q.held, p)
			return true
		}
		for _, rival := range rivals {
			if !tried[rival] && room.augment(rival, q, tried) {
				q.held[slices.Index(q.held, rival)] = p
				return true
			}
		}
	}
	return false
}
