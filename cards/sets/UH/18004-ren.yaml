- name: only the round's first damage taken trades a card for a servant's die
  p1: {pool: [1RD, 2RD, 3RD]}
  p2: {play: [Ren = 18004 (shields 1)], hand: [A = event, B = event]}
  luck: [Servant of the Dark Side 1F]
  steps:
    - p1: [resolve 1RD, pick Ren, resolve 2RD, pick Ren]
    - p2: ["yes", pick A]
    - p1: [resolve 3RD, pick Ren]
  expect: {Ren: damage 5, p2: {hand: [B], pool: [Servant of the Dark Side 1F]}, next: p2}

- name: blocked damage is not the first taken
  p1: {pool: [1RD, 2RD]}
  p2: {play: [It = 18004 (shields 1)], hand: [Filler]}
  steps:
    - p1: [resolve 1RD, pick It, resolve 2RD, pick It]
    - p2: "yes"
  expect: {It: damage 2, p2: {hand: 0, pool: 1}}

- name: declining the first time forfeits the round
  p1: {pool: [1RD, 2RD]}
  p2: {play: [It = 18004], hand: [Filler]}
  steps:
    - p1: [resolve 1RD, pick It]
    - p2: "no"
    - p1: [resolve 2RD, pick It]
  expect: {It: damage 3, p2: {hand: 1, pool: 0}, next: p2}

- name: back from defeat in the same round, he is a new card
  source: part 3, In-play
  p1: {play: [It = 18004 (damage 12), A = character], pool: [1RD, 2RD], hand: ["Back = event cost 0; play: put you.aside defeated into play", Filler]}
  p2: {claimed: true}
  steps:
    - p1: [resolve 1RD, pick It, "no", done, play Back, resolve 2RD, pick It, "yes"]
  expect: {It: damage 2, p1: {hand: 0, pool: 1}}

- name: damage taken in the set-up belongs to no round
  setup: true
  p1: {play: [It = 18004, Ace = character die 9R 9R 9R 9R 9R 9R, "Oath = plot; after setup: deal 1 to you.characters blue"]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {It: damage 1, p1: {hand: 5, pool: 0}, next: p1}
