- name: an enemy holds four downgrades, and a bounty activates a hunter
  p1: {play: [Bounty Hunters' Guild, A = bounty-hunter character, C = character, One = downgrade (on B), Two = downgrade (on B), Three = downgrade (on B)], hand: [Mark = bounty downgrade cost 0, Jinx = downgrade cost 0]}
  p2: {play: [B = character]}
  steps:
    - p1: [play Mark, yes]
    - expect: {A: exhausted, Mark: on B}
    - p2: pass
    - p1: play Jinx
    - offers: [pick One, pick Two, pick Three, pick Mark, pick Jinx]
