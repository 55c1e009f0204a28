- name: a card of the right cost advances it, at full price
  p1: {play: [A = character, Rescue = 13007A (resources 1), "Sale = support; ongoing: any card gets -1 cost"], hand: [B = support cost 1, C = support cost 2], resources: 2}
  p2: {claimed: true}
  steps:
    - p1: use Rescue
    - expect: {B: in play, Rescue: resources 2, p1: {resources: 1}}
    - p1: play C
  expect: {C: in play, p1: {resources: 0}}

- name: the fifth resource frees Han
  p1: {play: [A = character, Rescue = 13007A (resources 4)], hand: [B = support cost 4], resources: 4}
  steps:
    - p1: use Rescue
  expect: {Rescue: character exhausted resources 5 titled Han Solo}

- name: with no card that it can play, the action is a pass
  p1: {play: [A = character, Old = upgrade cost 2 (on A), Rescue = 13007A (resources 2)], hand: [New = upgrade cost 2], resources: 1}
  steps:
    - p1: use Rescue
    - p2: pass
    - p1: done
  expect: {Old: in play, Rescue: resources 2, round: 2}

- name: an elite plot gives Han two dice
  p1: {play: [A = character, Rescue = 13007A (elite resources 4)], hand: [B = event cost 4], resources: 4}
  steps:
    - p1: use Rescue
  expect: {Rescue: elite dice 2 titled Han Solo}

- name: a card played by the card that it plays can be discounted
  p1: {play: [Rescue = 13007A, A = character], hand: ["Deal = event cost 0; play: play one of you.hand support costing 2 less", Hut = support cost 2]}
  steps:
    - p1: use Rescue
  expect: {Hut: in play, Rescue: resources 1}

- name: no upgrade is replaced to lower the cost
  p1: {play: [A = character, Old = upgrade cost 2 (on A), Rescue = 13007A (resources 2)], hand: [New = upgrade cost 2], resources: 2}
  steps:
    - p1: use Rescue
  expect: {Old: in play, New: in play, Rescue: resources 3, p1: {resources: 0}}

- name: a card that it could not play is discounted as usual afterwards
  p1: {play: [A = character, Rescue = 13007A (resources 2), "Sale = support; ongoing: any card gets -1 cost"], hand: [Hut = support cost 2], resources: 1}
  p2: {pool: [1R]}
  steps:
    - p1: use Rescue
    - expect: {Hut: in hand}
    - p2: resolve 1R
    - p1: play Hut
  expect: {Hut: in play, Rescue: resources 2, p1: {resources: 0}}

- name: a card played earlier in the action does not let the cost be lowered
  p1:
    play: [It = 13007A (resources 1), "Aid = support; ongoing: any card support gets -1 cost"]
    hand: [Hut = support cost 1, "Go = event cost 0; play: use the action of you.cards plot"]
    resources: 1
  steps:
    - p1: play Go
  expect: {Hut: in play, p1: {resources: 0}}

- name: a discount does not offset a surcharge on a card that cannot be discounted
  p1: {play: [It = 13007A (resources 4), Droid = 03026, Mate = red character], hand: [Gun = 14089], resources: 6}
  steps:
    - p1: [use It, pick Droid]
  expect: {Gun: on Droid, p1: {resources: 0}}

- name: an event with Ambush advances it from nothing and still gives its action
  p1: {play: [A = character, Rescue = 13007A], hand: [12134, B = support cost 1], resources: 1}
  steps:
    - p1: use Rescue
  expect: {Rescue: resources 1, p1: {resources: 1, hand: [B]}, next: p1 extra}
