// Model-translated.
export default {
  "large.back": "내 보드로 돌아가기",
  "large.again": "최근의 큰 보드 보기",
  "large.guide":
    "{limit} × {limit}보다 큰 보드는 보고 풀 수 있지만, 편집하거나 플레이하거나 링크로 공유할 수는 없습니다.",
  "large.stage": "큰 보드. 화살표 키로 화면을 옮기고, 더하기와 빼기로 확대하거나 축소합니다.",
  "large.stopped": "‘풀기’를 누르면 멈춘 곳부터 이어 갑니다.",
  "large.memory": "이 보드는 이 기기에서 페이지가 쓸 수 있는 {limit} MiB보다 많은 메모리가 필요합니다.",
  "large.crashed": "솔버가 멈췄습니다. 메모리가 부족했을 가능성이 큽니다.",
  "large.killed": "탐색 도중 브라우저가 이 페이지를 닫았습니다. 메모리가 부족했을 가능성이 큽니다.",
  "large.noSolver": "솔버를 시작하지 못했습니다.",
  "large.safe": "잃은 것은 없습니다. 메모리가 더 많은 컴퓨터나 명령줄에서는 풀릴 수도 있습니다.",
  "large.colours": "경로는 금색에서 빨강을 거쳐 파랑으로 이어집니다.",
  "large.save": "답 저장",
  "large.showStart": "시작 위치 보기",
  "large.showMark": "위치 보기",
  "large.among":
    "{limit} × {limit}보다 큰 보드와 함께 열렸습니다. 편집하거나 플레이하려면 그 보드를 빼고 여세요.",
};
