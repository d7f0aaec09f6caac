export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, and the old way still works.
    return document.execCommand('copy');
  }
}

/** For text that no field shows. */
export async function copyText(value: string): Promise<boolean> {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), {
    value,
    className: 'unseen',
    readOnly: true,
  });
  document.body.append(field);
  const worked = await copyFrom(field);
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return worked;
}
