- name: one copy stores a card, and the next plays it for nothing
  p1: {hand: [First = Premonitions, Second = Premonitions, Barge = support cost 6]}
  steps:
    - p1: [play First, option 1, pick Barge]
    - expect: {First: in aside, Barge: under First, p1: {discard: []}, p2: {sees: []}}
    - p2: pass
    - p1: [play Second, option 2]
  expect:
    p1: {play: [Pawn1, Barge], discard: 2, aside: [], resources: 0}

- name: the opponent's stored card can be played, and each copy goes to its owner's pile
  source: its clarification
  p1: {hand: [Mine = Premonitions]}
  p2: {aside: [Theirs = Premonitions, Barge = support cost 6 (under Theirs)]}
  steps:
    - p1: [play Mine, option 2]
  expect:
    Barge: in play controller p1
    p1: {discard: [Mine]}
    p2: {discard: [Theirs], aside: []}

- name: the opponent's stored event works for you, and goes to their pile
  p1: {hand: [Mine = Premonitions]}
  p2: {aside: [Theirs = Premonitions, "Loot = event cost 3; play: gain 2 resources (under Theirs)"]}
  steps:
    - p1: [play Mine, option 2]
  expect:
    p1: {discard: [Mine], resources: 2}
    p2: {discard: [Theirs, Loot], resources: 0}

- name: a stored card that a restriction forbids is discarded
  source: its clarification
  p1: {hand: [Mine = Premonitions]}
  p2: {aside: [Theirs = Premonitions, "Robe = upgrade cost 2; only blue (under Theirs)"]}
  steps:
    - p1: [play Mine, option 2]
  expect:
    p2: {discard: [Theirs, Robe], aside: []}

- name: with two stored you choose the copy, and the other stays
  p1: {hand: [Mine = Premonitions], aside: [Old = Premonitions, Cart = support cost 2 (under Old)]}
  p2: {aside: [Theirs = Premonitions, Barge = support cost 6 (under Theirs)]}
  steps:
    - p1: [play Mine, option 2]
    - offers: [pick Old, pick Theirs]
    - p1: pick Old
  expect:
    Cart: in play
    Barge: under Theirs

- name: with nothing stored the second option does nothing
  p1: {hand: [Premonitions, Barge = support cost 6]}
  steps:
    - p1: [play Premonitions, option 2]
  expect:
    p1: {discard: [Premonitions], hand: [Barge]}

- name: with an empty hand it is still set aside
  p1: {hand: [Premonitions]}
  steps:
    - p1: [play Premonitions, option 1]
  expect:
    p1: {discard: [], aside: [Premonitions]}

- name: two of the opponent's copies are told apart
  p1: {hand: [Mine = Premonitions]}
  p2: {aside: [Old = Premonitions, Cart = support cost 2 (under Old), New = Premonitions, Barge = support cost 6 (under New)]}
  steps:
    - p1: [play Mine, option 2]
    - offers: [pick Old, pick New]
    - p1: pick New
  expect:
    Barge: in play
    Cart: under Old

- name: a stored Ambush upgrade gives its extra action
  p1: {hand: [Mine = Premonitions], aside: [Old = Premonitions, LL-30 Blaster Pistol (under Old)]}
  steps:
    - p1: [play Mine, option 2]
  expect:
    LL-30 Blaster Pistol: on Pawn1
    next: p1 extra

- name: a stored copy of itself is played, and the set-aside one is gone before it resolves
  p1: {hand: [Mine = Premonitions, Barge = support cost 6], aside: [Old = Premonitions, Inner = Premonitions (under Old)]}
  steps:
    - p1: [play Mine, option 2, option 1]
  expect: {Barge: under Inner, p1: {discard: [Mine, Old]}}
