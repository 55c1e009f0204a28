- name: it fetches a scoundrel
  p1: {hand: [It = 09152], resources: 3, deck: [X = support, Y = support scoundrel]}
  steps:
    - p1: [play It, yes]
    - offers: [done, pick Y]
    - p1: pick Y
  expect:
    p1: {hand: [Y]}

- name: it counts your scoundrels, itself too
  p1: {play: [A = character scoundrel, It = 09152], pool: [It Sp]}
  p2: {play: [F = character scoundrel]}
  steps:
    - p1: resolve It Sp
    - lacks: [number 3]
    - p1: [number 2, pick F]
  expect:
    F: damage 2

- name: the deck is shuffled even without the search
  p1: {hand: [It = 09152, "Peek = event cost 0; play: look at top 1 of you.deck"], resources: 3, deck: [X = support, Y = support, Z = support]}
  steps:
    - p1: play Peek
    - expect: {p1: {sees: [X]}}
    - p2: pass
    - p1: [play It, no]
  expect:
    p1: {sees: []}

- name: a borrowed special spots the borrower's scoundrels
  p1: {play: [A = yellow character scoundrel, Cunning (on A)], pool: [Cunning Sp]}
  p2: {play: [F = character scoundrel, It = 09152]}
  steps:
    - p1: resolve Cunning Sp
    - lacks: [number 2]
    - p1: [number 1, pick F]
  expect: {F: damage 1}
