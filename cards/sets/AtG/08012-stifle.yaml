- name: it must cancel the opponent's event, which is still paid for and discarded
  source: its clarification
  turn: p2
  p1: {play: [Stifle]}
  p2: {hand: ["Loot = event cost 1; play: gain 3 resources"], resources: 1}
  steps:
    - p2: play Loot
  expect:
    p2: {resources: 0, discard: [Loot]}
    Stifle: in discard
    next: p1

- name: it ignores your events, and the opponent's other cards
  p1: {play: [Stifle], hand: ["Loot = event cost 0; play: gain 3 resources"]}
  p2: {hand: [Cart = support cost 0]}
  steps:
    - p1: play Loot
    - p2: play Cart
  expect:
    p1: {resources: 3}
    Stifle: in play
    Cart: in play

- name: of two copies only one is spent
  source: part 7, Replacement effects
  turn: p2
  p1: {play: [2x Stifle]}
  p2: {hand: ["Loot = event cost 0; play: gain 3 resources"]}
  steps:
    - p2: play Loot
    - p1: ability Stifle
  expect:
    p2: {resources: 0}
    p1: {discard: [Stifle]}

- name: it cancels an event played by another card
  turn: p2
  p1: {play: [Stifle]}
  p2: {play: ["Desk = support cost 1; action: play one of you.hand for free"], hand: ["Loot = event cost 2; play: gain 3 resources"]}
  steps:
    - p2: use Desk
  expect:
    p2: {resources: 0, discard: [Loot]}
    Stifle: in discard

- name: lasting effects are cancelled as well
  turn: p2
  p1: {play: [Stifle]}
  p2: {play: [Foe = character (exhausted)], hand: [Final Moment], resources: 4}
  steps:
    - p2: play Final Moment
    - expect: {Foe: exhausted}
    - p1: pass
    - p2: pass
  expect:
    round: 2
    next: p1

- name: a teammate's event is left alone
  alliances: true
  turn: p2
  p1: {play: [Stifle]}
  p2: {hand: ["Loot = event cost 0; play: gain 3 resources"]}
  steps:
    - p2: play Loot
  expect:
    p2: {resources: 3}
    Stifle: in play

- name: a cancelled event gives no Ambush action, and does not set itself aside
  turn: p2
  p1: {play: [Stifle]}
  p2: {hand: ["X = event cost 0; Ambush; play: set aside self", Y = event cost 0]}
  steps:
    - p2: play X
  expect: {X: in discard, Stifle: in discard, next: p1}
