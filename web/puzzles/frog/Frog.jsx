const MIRRORS = ["", "scale(-1 1)"];

/** Seen from above, facing up, one cell large.
 * @param {{leaping?: boolean}} props */
export function Frog({ leaping }) {
  const hindLeg = leaping
    ? "M9 14 18 32 13 48m-5 6 5-6 1 8m-1-8 7 5"
    : "M10 19Q24 6 27 12T18 28l11 3m4 5-4-5 7-1m-7 1 5-6";
  const foreLeg = leaping ? "M13-6 25-13 26-25m-3-5 3 5 4-4" : "M13-4 24-5 27-13m-3-6 3 6 3-6m-3 6 7-2";
  return (
    <g class="frog" transform="scale(0.0092)">
      {["limb-outline", "limb"].map((layer) =>
        MIRRORS.map((mirror) => (
          <path key={layer + mirror} class={layer} d={hindLeg + foreLeg} transform={mirror} />
        )),
      )}
      <path
        class="skin"
        d="M0-31C13-31 21-23 21-12 21-6 19-4 19 4 19 18 10 27 0 27S-19 18-19 4C-19-4-21-6-21-12-21-23-13-31 0-31z"
      />
      <path class="spots" d="M-7 6h0M7 9h0M-2 17h0" />
      <path class="smile" d="M-7-10Q0-3 7-10" />
      {MIRRORS.map((mirror) => (
        <g key={mirror} transform={mirror}>
          <circle class="cheek" cx="14" cy="-9" r="3.4" />
          <circle class="eye" cx="11.5" cy="-24" r="9" />
          <circle class="pupil" cx="11" cy="-25.5" r="4.6" />
          <circle class="glint" cx="12.5" cy="-27.2" r="1.5" />
        </g>
      ))}
    </g>
  );
}
