- name: the card is hidden, safe from discard, and playable later
  p1: {hand: [14045], deck: ["Shot = event cost 1; play: deal 2 to opponent.characters", Dodge, Flank], resources: 2}
  p2: {hand: [Take Cover (detected), Aim (detected), Hidden = event], pool: [2Dc]}
  steps:
    - p1: [play Secret Mission, pick Shot]
    - expect: {p1: {hand: [Dodge]}, p2: {sees: []}}
    - p2: resolve 2Dc
    - p1: play Shot
  expect: {Pawn2: damage 2, Shot: in discard, p1: {resources: 0, hand: []}}

- name: an effect that plays from the hand can play it
  p1:
    hand: [14045, "Rush = event cost 0; play: play one of you.hand support for free"]
    deck: [Tank = support cost 5, Dodge]
    resources: 1
  p2: {hand: [Take Cover (detected)], pool: [1R]}
  steps:
    - p1: [play Secret Mission, pick Tank]
    - p2: resolve 1R
    - p1: play Rush
  expect: {Tank: in play}

- name: with nothing detected nothing is set aside
  p1: {hand: [14045, Dodge], resources: 1}
  p2: {hand: [Take Cover]}
  steps:
    - p1: play Secret Mission
  expect: {p1: {hand: [Dodge]}}

- name: the hidden card waits for a later round, and is played only once
  p1: {hand: [14045], deck: ["Shot = event cost 0; play: deal 2 to opponent.characters", Dodge], resources: 1}
  p2: {hand: [Take Cover (detected)], claimed: true}
  steps:
    - p1: [play Secret Mission, pass]
    - p2: done
    - p2: pass
    - p1: play Shot
    - expect: {round: 2, Pawn2: damage 2}
    - p2: pass
    - lacks: [play Shot]
