- name: the moves brought start under the plot
  setup: true
  p1: {play: [Lightsaber Mastery], aside: [Lunge = event move, Parry = event move]}
  steps:
    - has: [done]
  expect:
    Lunge: under Lightsaber Mastery
    Parry: under Lightsaber Mastery

- name: it exhausts to play one at its cost, which is then set aside for good
  p1:
    play: [Lightsaber Mastery]
    aside: ["Lunge = event move cost 1; play: deal 2 to opponent.characters (under Lightsaber Mastery)", Parry = event move cost 0 (under Lightsaber Mastery)]
    hand: [Feint = event move cost 0]
    resources: 1
  steps:
    - p1: use Lightsaber Mastery
    - offers: [pick Lunge, pick Parry]
    - p1: pick Lunge
    - expect: {Pawn2: damage 2, Lunge: in aside, p1: {resources: 0, discard: []}}
    - p2: pass
    - lacks: [use Lightsaber Mastery]
    - p1: [pass, done]
    - p1: use Lightsaber Mastery
  expect:
    Pawn2: damage 2
    p1: {resources: 2, discard: []}
    round: 2
    next: p2

- name: a move that cannot be paid for stays
  p1: {play: [Lightsaber Mastery], aside: [Lunge = event move cost 1 (under Lightsaber Mastery)]}
  steps:
    - p1: use Lightsaber Mastery
  expect:
    Lunge: under Lightsaber Mastery
    Lightsaber Mastery: exhausted

- name: a cancelled move is still set aside
  p1: {play: [Lightsaber Mastery], aside: ["Lunge = event move cost 0; play: deal 2 to opponent.characters (under Lightsaber Mastery)"]}
  p2: {play: [Stifle]}
  steps:
    - p1: use Lightsaber Mastery
  expect:
    Pawn2: damage 0
    Lunge: in aside
    p1: {discard: []}

- name: with more moves set aside, only two of different titles go under it
  setup: true
  p1: {play: [Lightsaber Mastery], aside: [First = Twin Strike, Second = Twin Strike, Lunge = event move, Parry = event move]}
  steps:
    - p1: pick First
    - offers: [pick Lunge, pick Parry, done]
    - p1: pick Parry
    - has: [done]
  expect:
    First: under Lightsaber Mastery
    Parry: under Lightsaber Mastery
    Lunge: not under Lightsaber Mastery

- name: two copies set aside for Form Drills do not both go under it
  setup: true
  p1: {play: [Lightsaber Mastery], deck: [Form Drills], aside: [First = Twin Strike, Second = Twin Strike]}
  steps:
    - p1: pick First
    - has: [done]
  expect:
    First: under Lightsaber Mastery
    Second: not under Lightsaber Mastery

- name: a move whose restriction is not met stays
  p1: {play: [Lightsaber Mastery], aside: ["Lunge = event move cost 0; needs you.pool (under Lightsaber Mastery)"]}
  steps:
    - p1: use Lightsaber Mastery
  expect: {Lunge: under Lightsaber Mastery}
