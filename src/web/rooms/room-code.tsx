export const RoomCode = ({ code }: { code: string }) => (
  <p class="room-code" role="img" aria-label={[...code].join(' ')}>
    {[...code].map((symbol, index) => (
      <span key={index} data-tone={[0, 4, 2, 1, 3][index % 5]}>
        {symbol}
      </span>
    ))}
  </p>
);
