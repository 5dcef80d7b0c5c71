/** A name with its username beneath, since two people can share a name. */
export function Identity({ person }: { person: { name: string; username: string } }) {
  return (
    <div className="wrap-anywhere">
      <p className="font-medium">{person.name}</p>
      <p className="text-sm text-muted">{person.username}</p>
    </div>
  );
}
