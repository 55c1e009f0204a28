- name: it boards Black One and readies it, once only
  p1: {play: [BB-8, Black One = vehicle support (exhausted), Jet = vehicle support, Kit = upgrade (on BB-8)]}
  p2: {play: [Tank = vehicle support]}
  steps:
    - p1: use BB-8
    - offers: [pick Black One, pick Jet]
    - p1: pick Black One
    - expect: {BB-8: mod upgrade on Black One, Black One: ready, Kit: in discard}
    - p2: pass
    - lacks: [use BB-8]

- name: another vehicle stays exhausted
  p1: {play: [BB-8, Jet = vehicle support (exhausted)]}
  steps:
    - p1: use BB-8
  expect: {BB-8: on Jet, Jet: exhausted}

- name: it drops its upgrades and leaves another vehicle exhausted
  p1: {play: [A = character, It = 08084, U = upgrade mod (on It), V = support vehicle (exhausted)]}
  p2: {claimed: true}
  steps:
    - p1: use It
    - lacks: [use It]
  expect:
    It: upgrade mod on V
    U: in discard
    V: exhausted

- name: of two uses that wait in the queue, only the first works
  script: |
    card X1 "Twice"
      event cost 0
      play:
        use the action of you.cards droid
        use the action of you.cards droid
  p1: {play: [It = 08084, Jet = vehicle support, Tank = vehicle support], hand: [Twice]}
  steps:
    - p1: [play Twice, pick Jet]
  expect: {It: on Jet, next: p2}
