- name: on Cal it turns, and a side without damage may roll a copy that then goes aside
  script: |
    card X1 "Cal Kestis"
      character
      health 10
  p1: {play: [Cal = X1, Saber = 14037 (on Cal)], pool: [Saber 2MD]}
  luck: [2MD]
  steps:
    - p1: [use Saber, side 1Sh, "yes"]
    - expect: {p1: {pool: 2}}
    - p2: pass
    - p1: [resolve Cal Kestis' Lightsaber 2MD, pick Pawn2]
  expect: {Pawn2: damage 2, Saber: dice 1, p1: {pool: [Saber 1Sh]}}

- name: on another host a damage side does nothing
  p1: {play: [A = character, Saber = 14037 (on A)], pool: [Saber 2MD]}
  steps:
    - p1: use Saber
  expect: {p1: {pool: [Saber 2MD]}, next: p2}

- name: on another host a blank still rolls the copy
  p1: {play: [A = character, Saber = 14037 (on A)], pool: [Saber -]}
  steps:
    - p1: [use Saber, "yes"]
  expect: {p1: {pool: 2}}

- name: of an elite blade's dice, it is the one turned that counts
  p1: {play: [Cal = 14031, Blade = 14037 (elite on Cal)], pool: [Blade 1Sh, Blade -]}
  steps:
    - p1: [use Blade, pick Blade -, side 2MD]
  expect: {next: p2, p1: {pool: [Blade 1Sh, Blade 2MD]}}

- name: with its die on the card nothing is rolled
  p1: {play: [A = character, It = 14037 (on A)]}
  steps:
    - p1: use It
  expect: {p1: {pool: []}, next: p2}

- name: a die that is removed instead of turned shows no side, and rolls no copy
  p1: {play: [Cal = 14031, Blade = 14037 (on Cal), Choke = 24015 (on Cal)], pool: [Blade 2MD]}
  steps:
    - p1: [use Blade, side -, "yes"]
  expect: {p1: {pool: []}, next: p2}
