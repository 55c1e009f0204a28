- name: removals pay for wrecking a support
  p1: {play: [Major = red character, Desolate Deed (damage 1)], hand: ["Jam = event; play: remove opponent.pool"]}
  p2: {play: [Foe = red character, Hut = support cost 2, Fort = support cost 3], pool: [1R]}
  steps:
    - p1: play Jam
    - p2: pass
    - p1: use Desolate Deed
  expect: {Hut: in discard, Desolate Deed: in discard, Fort: in play}

- name: taken from play while its action waits, it cannot pay
  script: |
    card T1 "Order"
      plot
      action:
        waiting = you.supports + you.upgrades
        use the action or power action of waiting
        set aside waiting
  p1: {play: [It = 21038, Order]}
  p2: {play: [Tank = support cost 0]}
  steps:
    - p1: use Order
  expect: {It: in aside, p2: {discard: 0}, next: p2}

- name: each die of several counts, but not one that is resolved
  p1: {play: [It = 21038], hand: ["Jam = event; play: remove opponent.pool"], pool: [1R]}
  p2: {pool: [1MD, 2MD]}
  steps:
    - p1: resolve 1R
    - p2: pass
    - p1: [play Jam, ability It]
  expect: {It: damage 2}
