- name: it draws and passes to a Jedi
  p1: {play: [A = character, B = character jedi, C = character, Texts = 11073 (on A)], pool: [Texts Sp]}
  steps:
    - p1: [resolve Texts Sp, "yes"]
  expect: {Texts: on B, p1: {hand: 1}}

- name: once discarded it does not come back
  script: |
    card X1 "Purge"
      support
      cost 0
      action:
        resolve one of you.pool
        discard you.upgrades
  p1:
    play:
      - A = character
      - B = character jedi
      - Texts = 11073 (on A)
      - Purge
    pool: [Texts Sp]
  steps:
    - p1: use Purge
  expect: {Texts: in discard, next: p2}

- name: it moves after being resolved as a modifier
  p1: {play: [A = character jedi, B = character apprentice, It = 11073 (on A)], pool: [1R, It +1R]}
  p2: {play: [F = character jedi]}
  steps:
    - p1: [resolve 1R, pick It +1R, yes]
  expect:
    It: on B
