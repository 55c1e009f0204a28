- name: when your battlefield is chosen, even by the opponent, you pick which
  setup: true
  p1: {play: [Home Turf Advantage], battlefield: Hill = battlefield, aside: [Cave = battlefield]}
  p2: {play: [Foe = character die 1R 1R 1R 1R 1R 1R], battlefield: Dune = battlefield}
  steps:
    - p1: done
    - p2: [done, pick p1]
    - offers: [pick Hill, pick Cave]
    - p1: pick Cave
  expect:
    Cave: in play
    Hill: in aside
    Dune: in aside
    battlefield: p1
    Foe: shields 2

- name: otherwise both are set aside
  setup: true
  p1: {play: [Home Turf Advantage], battlefield: Hill = battlefield, aside: [Cave = battlefield]}
  p2: {play: [Foe = character die 1R 1R 1R 1R 1R 1R], battlefield: Dune = battlefield}
  steps:
    - p1: done
    - p2: [done, pick p2]
  expect:
    Dune: in play
    p1: {aside: [Hill, Cave]}
    Pawn1: shields 2

- name: an opponent's plot gives you no choice
  setup: true
  p1: {battlefield: Hill = battlefield, aside: [Cave = battlefield]}
  p2: {play: [Home Turf Advantage, Foe = character die 1R 1R 1R 1R 1R 1R], battlefield: Dune = battlefield, aside: [Bog = battlefield]}
  steps:
    - p1: done
    - p2: [done, pick p1]
  expect: {Hill: in play, p2: {aside: [Dune, Bog]}}
