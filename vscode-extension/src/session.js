// The workspace's one session. Its id is stored, so variables and files outlast a reload.

class WorkspaceSession {
  /** Finds the session again, or starts one if the server no longer has it. */
  static async open(client, workspaceState) {
    const key = `session at ${client.url}`;
    const stored = workspaceState.get(key);
    const uploads = stored && (await client.uploadsOf(stored.id));
    const versions = uploads ? stored.versions.filter(([name]) => uploads.includes(name)) : [];
    const id = uploads ? stored.id : await client.createSession();
    const session = new WorkspaceSession(client, id, new Map(versions), (state) =>
      workspaceState.update(key, state),
    );
    await session.#store();
    return session;
  }

  #versions;
  #save;

  constructor(client, id, versions, save) {
    this.client = client;
    this.id = id;
    this.#versions = versions;
    this.#save = save;
  }

  /** Sends only a file that has changed, since an upload resets the table made from it. */
  async uploadIfChanged(file) {
    if (this.#versions.get(file.name) === file.version) return undefined;
    const upload = await this.client.upload(this.id, file.name, await file.read());
    this.#versions.set(file.name, file.version);
    await this.#store();
    return upload;
  }

  #store() {
    return this.#save({ id: this.id, versions: [...this.#versions] });
  }
}

module.exports = { WorkspaceSession };
