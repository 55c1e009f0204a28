- name: Dooku's die adds a point
  p1: {play: [Dooku = 23088, Saber = 23092 (on Dooku)], pool: [Dooku 1R]}
  steps:
    - p1: [resolve Dooku 1R, "yes"]
  expect: {Pawn2: damage 1, Saber: exhausted}

- name: another host's does not
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, Saber = 23092 (on A)], pool: [A 1R]}
  steps:
    - p1: resolve A 1R
  expect: {next: p2}

- name: its host is tested when the ability resolves
  script: |
    card T1 "Handover"
      support
      action:
        resolve one of you.pool
        attach you.upgrades to you.characters not unique
  p1: {play: [Dooku = 23088, A = character, Saber = 23092 (on Dooku), Handover], pool: [Dooku 1R]}
  steps:
    - p1: use Handover
  expect: {Saber: ready on A, next: p2}

- name: its own die is no character die
  p1: {play: [Dooku = 01009, Saber = 23092 (on Dooku)], pool: [Saber 2MD]}
  steps:
    - p1: [resolve Saber 2MD, pick Pawn2]
  expect: {Pawn2: damage 2, Saber: ready, next: p2}
