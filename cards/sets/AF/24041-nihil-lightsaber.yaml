- name: only your first damage to the host rerolls a die
  luck: [1R]
  p1: {play: [Nihil Lightsaber (on Pawn1)], pool: [1RD, 2RD]}
  p2: {pool: [3MD]}
  steps:
    - p1: [resolve 1RD, pick Pawn1, yes, pick 3MD, resolve 2RD, pick Pawn1]
  expect: {p2: {pool: [1R]}, next: p2}

- name: an opponent's damage does not
  turn: p2
  p1: {play: [Nihil Lightsaber (on Pawn1)]}
  p2: {pool: [1ID, 1R]}
  steps:
    - p2: resolve 1ID
  expect: {next: p1}

- name: it outlives its host
  turn: p2
  p1: {play: [Hero = character (damage 9), Ally = character, Nihil Lightsaber (on Hero)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Hero]
    - p1: yes
  expect: {Nihil Lightsaber: on Ally}

- name: played again, it is a new card
  p1:
    play: [A = character, B = character, It = 24041 (on A)]
    hand: ["Back = event cost 0; play: return you.upgrades to hand"]
    pool: [1RD, 2MD]
    resources: 2
  p2: {pool: [3Sh]}
  steps:
    - p1: [resolve 1RD, pick A, no]
    - p2: claim
    - p1: [play Back, play It, pick B, resolve 2MD, pick B]
    - offers: [yes, no]

- name: the indirect cost of its own die counts, even if it is blocked
  p1: {play: [A = character (shields 1), Saber = 24041 (on A)], pool: [Saber 2MDi1]}
  p2: {pool: [2RD]}
  luck: [1R]
  steps:
    - p1: [resolve Saber 2MDi1, pick Pawn2, "yes"]
  expect: {A: shields 0, Pawn2: damage 2, p2: {pool: [1R]}}

- name: an opponent's indirect damage that you assign is not dealt by you
  p1: {play: [A = character, B = character, Saber = 24041 (on A)], pool: [1R]}
  p2: {pool: [1ID]}
  turn: p2
  steps:
    - p2: resolve 1ID
    - p1: 1 to A
  expect: {A: damage 1, next: p1}
