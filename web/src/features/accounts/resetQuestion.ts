export function resetQuestion(name: string) {
  return {
    title: `Reset the password of ${name}?`,
    body: "They will be signed out everywhere, and you will get a one-time password to give them.",
    action: "Reset password",
  };
}
